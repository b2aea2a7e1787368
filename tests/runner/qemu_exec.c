/* Criterion starts each test by executing the program again, and QEMU's user mode does not follow
 * an execve: a foreign worker would abort, and a native one would run on the real CPU. When
 * TEST_QEMU holds the emulator's absolute path, this starts the worker under it too. */
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

__attribute__((visibility("default"))) int execve(const char *path, char *const argv[],
                                                  char *const envp[]) {
    char *const qemu = getenv("TEST_QEMU");
    if (qemu && argv[0] && strcmp(argv[0], "boxfort-worker") == 0) {
        char *const emulated[] = {qemu, (char *)path, NULL};
        return (int)syscall(SYS_execve, qemu, emulated, envp);
    }
    return (int)syscall(SYS_execve, path, argv, envp);
}
