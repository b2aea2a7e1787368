/* No call raises an invalid or divide exception on ordinary input, or changes the control state. */
#include "operations/operation.h"
#include "support/check.h"

#include <fenv.h>

#ifdef FE_INVALID /* WebAssembly has no floating-point environment */

Test(quiet, no_invalid_or_divide_exception) {
    FOR_EACH_OPERATION (op) {
        const call whole = call_create(op, 40, 3);
        feclearexcept(FE_ALL_EXCEPT);
        FOR_EACH_BACKEND (backend) {
            for (size_t count = 1; count <= whole.count && op->array; count++) {
                const call part = call_slice(op, whole, 0, count);
                op->array(&part);
            }
            cr_assert_not(fetestexcept(FE_INVALID | FE_DIVBYZERO), "%s on %s", op->name, backend);
        }
        FOR_EACH_CALLER (m4x) {
            if (op->single && !m4x->fast_math) {
                run_singles(op, m4x, whole);
            }
            cr_assert_not(fetestexcept(FE_INVALID | FE_DIVBYZERO), "%s in %s", op->name, m4x->name);
        }
        call_destroy(whole);
    }
}

static bool rounds_up_and_keeps_subnormals(void) {
    volatile float one = 1, tiny = FLT_MIN;
    volatile float sum = one + tiny, half = tiny / 2;
    return sum > 1 && half > 0;
}

Test(quiet, the_control_state_is_left_alone) {
    fesetround(FE_UPWARD);
    FOR_EACH_BACKEND (backend) {
        FOR_EACH_OPERATION (op) {
            cr_assert(!op->array || (golden_hash(op, NULL), rounds_up_and_keeps_subnormals()),
                      "%s on %s", op->name, backend);
        }
    }
    fesetround(FE_TONEAREST);
}

#endif
