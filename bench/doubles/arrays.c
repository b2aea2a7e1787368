#include "../harness/entry.h"

#include <mat4x/mat4x.h>

#define UPLOAD(function) function(outs, 0, *(m4x_dvec3 *)bs, as, j->count, NULL, j->count)

ENTRY(dmat4_relative) { UPLOAD(m4x_upload_relative_mat4s); }
ENTRY(dmat4_relative_affine) { UPLOAD(m4x_upload_relative_affines); }
