#include "operation.h"

extern const operation mat4_operations[], trig_operations[], vec_operations[], quat_operations[],
    pose_operations[], transform_operations[], affine_operations[], soa_operations[],
    camera_operations[], gpu_operations[], bounds_operations[], upload_operations[],
    doubles_operations[], skin_operations[];

static const operation *const topics[] = {
    mat4_operations,      trig_operations,   vec_operations,     quat_operations,   pose_operations,
    transform_operations, affine_operations, soa_operations,     camera_operations, gpu_operations,
    bounds_operations,    upload_operations, doubles_operations, skin_operations,   NULL};

const operation *next_operation(const operation *previous) {
    bool passed_previous = !previous;
    for (const operation *const *topic = topics; *topic; topic++) {
        for (const operation *op = *topic; op->name; op++) {
            if (passed_previous) {
                return op;
            }
            passed_previous = op == previous;
        }
    }
    return NULL;
}
