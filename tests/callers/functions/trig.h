/* clang-format off */
#define TRIG_FUNCTIONS(X) \
    X(sin) X(cos) X(sincos) X(tan) X(asin) X(acos) X(atan2) X(radians) X(degrees)
/* clang-format on */
