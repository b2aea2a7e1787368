#include "pages.h"

#include <stdlib.h>

#if defined(_WIN32)
#include <windows.h>
static size_t page_size(void) { return 4096; }
static void *reserve(size_t size) { return VirtualAlloc(NULL, size, MEM_RESERVE, PAGE_NOACCESS); }
static int open_up(void *p, size_t size) {
    return VirtualAlloc(p, size, MEM_COMMIT, PAGE_READWRITE) == NULL;
}
static int release(void *p, size_t size) { return (void)size, !VirtualFree(p, 0, MEM_RELEASE); }
#elif defined(__wasm__)
static size_t page_size(void) { return 4096; }
static void *reserve(size_t size) { return aligned_alloc(page_size(), size); }
static int open_up(void *p, size_t size) { return p == NULL || size == 0; }
static int release(void *p, size_t size) { return (void)size, free(p), 0; }
#else
#include <sys/mman.h>
#include <unistd.h>
static size_t page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }
static void *reserve(size_t size) {
    return mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}
static int open_up(void *p, size_t size) { return mprotect(p, size, PROT_READ | PROT_WRITE); }
static int release(void *p, size_t size) { return munmap(p, size); }
#endif

islands islands_create(size_t least_size, size_t count) {
    const size_t page = page_size(), size = (least_size / page + 1) * page, stride = size + page;
    unsigned char *const block = reserve(page + count * stride);
    for (size_t i = 0; i < count; i++) {
        if (open_up(block + page + i * stride, size) != 0) {
            abort();
        }
    }
    return (islands){block + page, size, stride, count};
}

void islands_destroy(islands memory) {
    if (release(memory.start - page_size(), page_size() + memory.count * memory.stride) != 0) {
        abort();
    }
}
