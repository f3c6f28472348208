// Takes the words of a recovery phrase as a hardware wallet does. Each line of
// input is the start of a word, or a word's number. The answer is the word and
// its number once that is certain, and else the first few choices.
#include "console.h"
#include "words.h"

#define CHOICES 5U

static void write_numbered(uint32_t index) {
    char word[WORDS_WORD_SIZE];
    if (words_at(index, word, sizeof word) == 0) {
        write_text("no word has that number");
        return;
    }
    write_text(word);
    write_text(" ");
    write_number(index);
}

static void answer(const char *typed, size_t len) {
    char word[WORDS_WORD_SIZE];
    uint32_t index = 0, count = words_count(typed, len);
    size_t digits = 0;
    for (; digits < len && digits < 9 && typed[digits] >= '0' && typed[digits] <= '9'; digits++) {
        index = 10 * index + (uint32_t)(typed[digits] - '0');
    }
    if ((len > 0 && digits == len) || words_index(typed, len, &index)) {
        write_numbered(index);
    } else if (count == 0) {
        write_text("no word starts so");
    } else if (count == 1) {
        words_index(word, words_complete(typed, len, 0, word, sizeof word), &index);
        write_numbered(index);
    } else {
        write_number(count);
        write_text(" words:");
        for (uint32_t n = 0; n < CHOICES && words_complete(typed, len, n, word, sizeof word) > 0; n++) {
            write_text(" ");
            write_text(word);
        }
        if (count > CHOICES) write_text(" ...");
    }
}

void program_main(void) {
    char line[64];
    for (int len; (len = read_line(line, (int)sizeof line)) >= 0; write_text("\n")) {
        if (len > (int)sizeof line) {
            write_text("that line is too long");
        } else {
            answer(line, (size_t)len);
        }
    }
}
