// Prints how many lines of standard input are words, and the nanoseconds that
// looking them all up took, after a pass to warm up. It is built with a file that has lookup.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

bool lookup(const char *s, size_t len);

enum { MOST = 1 << 19 };
static char text[16 * MOST], *queries[MOST];
static size_t lengths[MOST];

static long long now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1000000000LL + t.tv_nsec;
}

int main(void) {
    size_t n = 0, found = 0;
    long long start = 0;
    text[fread(text, 1, sizeof text - 1, stdin)] = '\0';
    for (char *s = strtok(text, "\n"); s != NULL && n < MOST; s = strtok(NULL, "\n"), n++) {
        queries[n] = s;
        lengths[n] = strlen(s);
    }
    for (int pass = 0; pass < 2; pass++) {
        start = now();
        found = 0;
        for (size_t i = 0; i < n; i++) found += lookup(queries[i], lengths[i]);
    }
    printf("%zu\n%lld\n", found, now() - start);
    return 0;
}
