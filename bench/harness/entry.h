/* How a contestant enters a workload. Each contestant's file is compiled once for each set of
 * flags, with CONTESTANT and TIER defined, and its entries register themselves.
 *
 * In the loop macros, `statement` computes `*out` from `*a` and `*b`. */
#ifndef BENCH_ENTRY_H
#define BENCH_ENTRY_H

#include <stddef.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MAX_INPUTS = 6 };

typedef struct job {
    void *out;
    void *in[MAX_INPUTS];
    size_t count;
    size_t stride; /* of every strided array, or 0 for packed */
} job;

/* The flags that a contestant was built with. */
typedef enum tier { TIER_NATIVE, TIER_V3, TIER_O2, TIER_O0, TIER_COUNT } tier;

/* The first three arrays are also arguments, so that they can be `restrict`. */
typedef void entry_function(void *__restrict outs, void *__restrict as, void *__restrict bs,
                            const job *j);

void register_entry(const char *key, const char *name, tier flags, entry_function *run);

#ifdef __cplusplus
}
#endif

#define UNUSED __attribute__((unused))

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types */

#define ENTRY(key)                                                                    \
    static entry_function entry_##key;                                                \
    __attribute__((constructor)) static void register_##key(void) {                   \
        register_entry(#key, CONTESTANT, TIER, entry_##key);                          \
    }                                                                                 \
    static void entry_##key(UNUSED void *__restrict outs, UNUSED void *__restrict as, \
                            UNUSED void *__restrict bs, UNUSED const job *j)

#define FOR_EACH_ITEM(i) for (size_t i = 0, count_ = j->count; i < count_; i++)

#define PAIRWISE(key, Out, A, B, ...)         \
    ENTRY(key) {                              \
        FOR_EACH_ITEM (i) {                   \
            Out *const out = (Out *)outs + i; \
            A *const a = (A *)as + i;         \
            UNUSED B *const b = (B *)bs + i;  \
            __VA_ARGS__;                      \
        }                                     \
    }

#define UNARY(key, Out, A, ...) PAIRWISE(key, Out, A, char, __VA_ARGS__)

#define MANY_WITH_ONE(key, Out, A, B, ...)    \
    ENTRY(key) {                              \
        B *const b = (B *)bs;                 \
        FOR_EACH_ITEM (i) {                   \
            Out *const out = (Out *)outs + i; \
            A *const a = (A *)as + i;         \
            __VA_ARGS__;                      \
        }                                     \
    }

#define STRIDED_LOOP(Out, out_stride, B, b_stride, ...)            \
    FOR_EACH_ITEM (i) {                                            \
        Out *const out = (Out *)((char *)outs + i * (out_stride)); \
        B *const b = (B *)((char *)bs + i * (b_stride));           \
        __VA_ARGS__;                                               \
    }

/* The packed loop has constant strides, so that the compiler can vectorise it. */
#define ONE_WITH_MANY(key, Out, A, B, ...)                            \
    ENTRY(key) {                                                      \
        A *const a = (A *)as;                                         \
        const size_t stride = j->stride;                              \
        if (stride == 0) {                                            \
            STRIDED_LOOP(Out, sizeof(Out), B, sizeof(B), __VA_ARGS__) \
        } else {                                                      \
            STRIDED_LOOP(Out, stride, B, stride, __VA_ARGS__)         \
        }                                                             \
    }

/* `statement` changes `*out`, with the one `*a`. */
#define IN_PLACE(key, Out, A, ...) ONE_WITH_MANY(key, Out, A, char, (void)a, (void)b; __VA_ARGS__)

/* A dependent chain: each result is the next step's `fed`, which is a or b. */
#define CHAIN(key, fed, Out, other, Other, ...)                            \
    ENTRY(key) {                                                           \
        struct box {                                                       \
            Out value;                                                     \
        } last = *(struct box *)fed##s; /* Out may be an array */          \
        FOR_EACH_ITEM (i) {                                                \
            UNUSED Out *const out = &last.value, *const fed = &last.value; \
            UNUSED Other *const other = (Other *)other##s + i;             \
            __VA_ARGS__;                                                   \
        }                                                                  \
        *(struct box *)outs = last;                                        \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#endif
