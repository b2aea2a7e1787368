/* The contestants that come compiled. */
#include "contestants.h"

#include <cblas.h>
#include <mat4x/backend.h>
#include <mat4x/gemm.h>

#include <stdio.h>

#ifdef HAVE_LIBXSMM
#include <libxsmm.h>
#endif

bool run_mat4x(const product *p, size_t calls) {
    for (size_t i = 0; i < calls; i++) {
        m4x_dgemm(p->transpose_a, p->transpose_b, p->m, p->n, p->k, p->alpha, p->a, p->lda, p->b,
                  p->ldb, p->beta, p->c, p->ldc);
    }
    return true;
}

bool run_mat4x_4x4(const product *p, size_t calls) {
    for (size_t i = 0; i < calls; i++) {
        m4x_dgemm_4x4(p->k, p->a, p->lda, p->b, p->ldb, p->c, p->ldc);
    }
    return true;
}

bool run_openblas(const product *p, size_t calls) {
    for (size_t i = 0; i < calls; i++) {
        cblas_dgemm(CblasColMajor, p->transpose_a ? CblasTrans : CblasNoTrans,
                    p->transpose_b ? CblasTrans : CblasNoTrans, (int)p->m, (int)p->n, (int)p->k,
                    p->alpha, p->a, (int)p->lda, p->b, (int)p->ldb, p->beta, p->c, (int)p->ldc);
    }
    return true;
}

/* Its kernel is generated for the shape and looked up once, outside the loop. It does no cache
 * blocking, and is not meant for large products. */
bool run_libxsmm(const product *p, size_t calls) {
#ifdef HAVE_LIBXSMM
    const int lda = (int)p->lda, ldb = (int)p->ldb, ldc = (int)p->ldc;
    const int flags = (p->transpose_a ? LIBXSMM_GEMM_FLAG_TRANS_A : 0) |
                      (p->transpose_b ? LIBXSMM_GEMM_FLAG_TRANS_B : 0);
    const int prefetch = LIBXSMM_GEMM_PREFETCH_NONE;
    if (p->m * p->n * p->k > (size_t)256 * 256 * 256) {
        return false;
    }
    const libxsmm_dmmfunction kernel = libxsmm_dmmdispatch(
        (int)p->m, (int)p->n, (int)p->k, &lda, &ldb, &ldc, &p->alpha, &p->beta, &flags, &prefetch);
    for (size_t i = 0; i < calls && kernel; i++) {
        kernel(p->a, p->b, p->c);
    }
    return kernel != NULL;
#else
    (void)p, (void)calls;
    return false;
#endif
}

void start_libraries(void) {
    openblas_set_num_threads(1);
    printf("mat4x: %s. OpenBLAS: %s.", m4x_backend_name(), openblas_get_corename());
#ifdef HAVE_LIBXSMM
    libxsmm_init();
    if (__builtin_cpu_supports("avx512vl")) { /* or version 1.17 takes AVX2 on AMD's cores */
        libxsmm_set_target_arch("skx");
    }
    printf(" LIBXSMM: %s.", libxsmm_get_target_arch());
#endif
    printf("\n");
}
