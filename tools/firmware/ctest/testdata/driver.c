// Reads queries in hex, one a line, and prints what each function of d.h makes
// of them. answer, in reader_test.go, prints the same from the Go reader.
#include "console.h"
#include "d.h"

#ifdef __SANITIZE_ADDRESS__
#include <stdlib.h>
#include <string.h>
#endif

static void number(uint32_t n) {
    write_number(n);
    write_text(" ");
}

static void word(const char *buffer, size_t len, size_t size) {
    number((uint32_t)len);
    for (size_t i = 0; i < len && len < size; i++) number((uint8_t)buffer[i]);
    if (buffer[len < size ? len : 0] != '\0') write_text("unended ");
}

static void answer(const char *s, size_t len) {
    char buffer[D_WORD_SIZE], small[3];
    const char separator = (char)(len > 0 ? s[len >> 1] : ' ');
    uint32_t index = 7, count = d_count(s, len);
    d_cursor c = d_root(), stepped = d_root();
    number(d_contains(s, len));
    number(d_has_prefix(s, len));
    number((uint32_t)d_longest_prefix(s, len));
    number(d_index(s, len, &index));
    number(index);
    word(buffer, d_at(index, buffer, sizeof buffer), sizeof buffer);
    number(count);
    word(small, d_complete(s, len, 0, small, sizeof small), sizeof small);
    word(buffer, d_complete(s, len, count >> 1, buffer, sizeof buffer), sizeof buffer);
    number((uint32_t)d_complete(s, len, count - 1, NULL, 0));
    number((uint32_t)d_complete(s, len, count, buffer, sizeof buffer));
    number(d_walk(&c, s, len));
    number(c.is_word);
    d_edges e = d_edges_from(c);
    for (int i = 0; i < 5 && d_next_edge(&e); i++) {
        number(d_edge_code_point(&e));
        number(e.target.is_word);
    }
    for (size_t i = 0; i < len && i < 3; i++) number(d_step(&stepped, (uint8_t)s[i]));
    size_t start = 7, end = 7;
    number((uint32_t)d_longest_suffix(s, len));
    number(d_match_suffix(s, len, separator, &start));
    number(d_match_prefix(s, len, separator, &end));
    number((uint32_t)start);
    number((uint32_t)end);
#if D_VALUES
    d_value values[2] = {7, 7};
    number((uint32_t)d_values(s, len, values, 2));
    number(values[1]);
    number(d_get(s, len, values));
    number(values[0]);
    number((uint32_t)d_get_suffix(s, len, values));
    number(values[0]);
#endif
#if D_WEIGHTS
    char heaviest[6][D_WORD_SIZE];
    for (size_t i = 0, n = d_heaviest(s, len, heaviest, 6); i < n; i++) {
        for (const char *at = heaviest[i]; *at != '\0'; at++) number((uint8_t)*at);
        number(0);
    }
#endif
    write_text("\n");
}

static int digit(char c) { return c <= '9' ? c - '0' : c - 'a' + 10; }

void program_main(void) {
    char line[400];
    for (int len; (len = read_line(line, (int)sizeof line)) >= 0;) {
        size_t n = 0;
        for (int i = 0; i + 1 < len; i += 2) line[n++] = (char)(digit(line[i]) << 4 | digit(line[i + 1]));
#ifdef __SANITIZE_ADDRESS__ // a copy with no bytes around it to read by mistake
        char *copy = n > 0 ? (char *)memcpy(malloc(n), line, n) : NULL;
        answer(copy, n);
        free(copy);
#else
        answer(line, n);
#endif
    }
}
