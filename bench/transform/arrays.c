#include <mat4x/mat4x.h>

#include "../harness/entry.h"

ENTRY(from_trs) { m4x_mat4_from_trs_array(outs, as, j->count); }
