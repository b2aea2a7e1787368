/* Stands in for libcriterion on targets that have no package of it. Tests still compile against
 * Criterion's headers. It supports Test and the classic cr_assert and cr_expect macros; anything
 * else fails to link. */
#include <criterion/criterion.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/wait.h>
#include <unistd.h>
#endif

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker names these */
extern struct criterion_test *const __start_cr_tst[], *const __stop_cr_tst[];

struct criterion_options criterion_options;

static bool failed;

/* Without fork, a failed assertion or a crash ends the whole run. */
static bool passes(const struct criterion_test *test) {
    failed = false;
#ifdef __linux__
    const pid_t child = fork();
    if (child == 0) {
        test->test();
        _exit(failed);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
#else
    test->test();
    return !failed;
#endif
}

int main(void) {
    unsigned passed = 0, total = 0;
    setvbuf(stdout, NULL, _IONBF, 0);
    for (struct criterion_test *const *test = __start_cr_tst; test < __stop_cr_tst; test++) {
        if (*test) { /* the section has padding */
            const bool ok = passes(*test);
            printf("%s %s\n", ok ? "ok  " : "FAIL", (*test)->data->identifier_);
            passed += ok;
            total++;
        }
    }
    printf("%u passed, %u failed\n", passed, total - passed);
    return total == 0 || passed < total;
}

void criterion_internal_test_setup(void) {}
void criterion_internal_test_main(void (*fn)(void)) { fn(); }
void criterion_internal_test_teardown(void) {}
void criterion_continue_test(void) {}
void criterion_abort_test(void) { _Exit(EXIT_FAILURE); }
void cri_asserts_passed_incr(void) {}
void cr_asprintf_free(char *buf) { (void)buf; }

void criterion_send_assert(struct criterion_assert_stats *stats) {
    if (!stats->passed) {
        printf("%s:%u: %s\n", stats->file, stats->line, stats->message);
        failed = true;
    }
}

int cr_asprintf(char **strp, const char *fmt, ...) {
    static char message[1024];
    va_list arguments;
    va_start(arguments, fmt);
    const int length = vsnprintf(message, sizeof message, fmt, arguments);
    va_end(arguments);
    *strp = message;
    return length;
}

char *cr_translate_assert_msg(int msg_index, ...) {
    (void)msg_index;
    return "assertion failed";
}
