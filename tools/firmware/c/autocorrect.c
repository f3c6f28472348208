// Corrects typos as a keyboard does. Each line of input is typed a key at a time,
// and the answer is the line as it then stands on the screen.
//
// In typos.txt a colon stands for any key that ends a word, so ":teh:" is a whole
// word, and "reciev" is corrected wherever it is typed.
#include "console.h"
#include "typos.h"

#define LINE_SIZE 100

// What the host has been sent. A keyboard would send backspaces, and keep nothing.
typedef struct {
    char text[LINE_SIZE + 1];
    size_t len;
} screen;

// The last keys, after a colon for the start of the line.
typedef struct {
    char keys[TYPOS_WORD_SIZE - 1];
    size_t len;
} history;

static void type(screen *s, history *h, char key) {
    bool in_word = (uint8_t)((key | 0x20) - 'a') < 26 || key == '\'' || (uint8_t)key >= 0x80;
    if (h->len == sizeof h->keys) {
        for (size_t i = 1; i < h->len; i++) h->keys[i - 1] = h->keys[i];
        h->len--;
    }
    h->keys[h->len++] = (char)(in_word ? key : ':');
    if (s->len < LINE_SIZE) s->text[s->len++] = key;
}

static void press(screen *s, history *h, char key) {
    size_t erase;
    const char *ending;
    type(s, h, key);
    if (typos_edit_suffix(h->keys, h->len, &erase, &ending) == 0) return;
    h->len -= erase < h->len ? erase : h->len;
    s->len -= erase < s->len ? erase : s->len;
    // On AVR the ending is in program memory, which TYPOS_READ8 reads.
    for (uint8_t b; (b = TYPOS_READ8((const uint8_t *)ending++)) != 0;) type(s, h, (char)(b == ':' ? key : b));
}

void program_main(void) {
    char line[LINE_SIZE / 2];
    for (int len; (len = read_line(line, (int)sizeof line)) >= 0; write_text("\n")) {
        screen s;
        history h;
        s.len = h.len = 0;
        h.keys[h.len++] = ':';
        for (int i = 0; i < len && i < (int)sizeof line; i++) press(&s, &h, line[i]);
        s.text[s.len] = '\0';
        write_text(len > (int)sizeof line ? "that line is too long" : s.text);
    }
}
