#include "contestants.h"

#include <Eigen/Core>

namespace {

using Stride = Eigen::OuterStride<>;
using Input = Eigen::Map<const Eigen::MatrixXd, Eigen::Unaligned, Stride>;
using Output = Eigen::Map<Eigen::MatrixXd, Eigen::Unaligned, Stride>;

Input stored(const double *data, size_t rows, size_t columns, size_t ld) {
    return {data, Eigen::Index(rows), Eigen::Index(columns), Stride(Eigen::Index(ld))};
}

template <typename A, typename B>
void repeat(const product *p, const A &a, const B &b, size_t calls) {
    Output c(p->c, a.rows(), b.cols(), Stride(Eigen::Index(p->ldc)));
    for (size_t i = 0; i < calls; i++) {
        if (p->beta == 0) {
            c.setZero();
        } else if (p->beta != 1) {
            c *= p->beta;
        }
        c.noalias() += p->alpha * a * b;
    }
}

template <typename A> void repeat(const product *p, const A &a, size_t calls) {
    if (p->transpose_b) {
        repeat(p, a, stored(p->b, p->n, p->k, p->ldb).transpose(), calls);
    } else {
        repeat(p, a, stored(p->b, p->k, p->n, p->ldb), calls);
    }
}

} // namespace

bool run_eigen(const product *p, size_t calls) {
    if (p->transpose_a) {
        repeat(p, stored(p->a, p->k, p->m, p->lda).transpose(), calls);
    } else {
        repeat(p, stored(p->a, p->m, p->k, p->lda), calls);
    }
    return true;
}
