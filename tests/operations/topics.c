#include "operation.h"

extern const operation mat4_operations[];

static const operation *const topics[] = {mat4_operations, NULL};

const operation *next_operation(const operation *previous) {
    if (!previous) {
        return topics[0];
    }
    if (previous[1].name) {
        return previous + 1;
    }
    for (const operation *const *topic = topics; *topic; topic++) {
        for (const operation *op = *topic; op->name; op++) {
            if (op == previous) {
                return topic[1];
            }
        }
    }
    return NULL;
}
