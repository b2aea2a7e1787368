/* Checks the golden hashes on each back end, and needs only the C library: run it on a phone or a
 * devkit to see whether that hardware gives the same bits as every other. */
#include "operations/operation.h"
#include "support/backends.h"

#include <inttypes.h>
#include <stdio.h>

static unsigned passed, failed;

static void check(const char *who, const caller *m4x, bool fused) {
    const unsigned failed_before = failed;
    FOR_EACH_OPERATION (op) {
        if (m4x ? !op->single : !op->array) {
            continue;
        }
        const uint32_t got = golden_hash(op, m4x), want = fused ? op->fused_hash : op->unfused_hash;
        passed += got == want;
        failed += got != want;
        if (got != want) {
            printf("%s: %s: the %s hash is 0x%08" PRIX32 ", not 0x%08" PRIX32 "\n", who, op->name,
                   fused ? "fused" : "unfused", got, want);
        }
    }
    printf("%-22s %-8s %s\n", who, fused ? "fused" : "unfused",
           failed == failed_before ? "ok" : "DIFFERS");
}

int main(void) {
    printf("back ends:");
    FOR_EACH_BACKEND (backend) {
        printf(" %s", backend);
    }
    printf("\n");
    FOR_EACH_BACKEND (backend) {
        check(backend, NULL, m4x_backend_is_fused());
    }
    FOR_EACH_CALLER (m4x) {
        if (m4x->reproducible) {
            check(m4x->name, m4x, false);
        }
    }
    printf("%u passed, %u failed\n", passed, failed);
    return failed > 0;
}
