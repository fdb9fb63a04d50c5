/* Plays the last legal move, in any game. */
#include <stdio.h>
#include <string.h>

int main(void) {
    static char line[1 << 17]; /* holds the largest board and its moves */
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        printf("%s\n", strrchr(line, ' ') + 1);
        fflush(stdout); /* without it, the move is never sent */
    }
    return 0;
}
