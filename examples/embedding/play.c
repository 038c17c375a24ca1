/* Plays one game through the C functions: a search against random play. It works with any game's library. */

#include <riffle/c.h>

#include <stdio.h>
#include <stdlib.h>

static char* reply = NULL;

/* Prints a call's reply, if it has one. An error ends the program. */
static void show(riffle_status status) {
    if (reply != NULL) fprintf(status == RIFFLE_OK ? stdout : stderr, "%s\n", reply);
    riffle_free(reply);
    if (status != RIFFLE_OK) exit(EXIT_FAILURE);
}

/* The first argument, if there is one, is the match's options, such as {"seed": 1}. */
int main(int argc, char** argv) {
    // [play]
    const char* const bots[] = {"mcts:100", "random"};
    riffle_rules rules = 0;
    riffle_match match = 0;
    show(riffle_open(NULL, &rules, &reply));
    show(riffle_start(rules, argc > 1 ? argv[1] : NULL, &match, &reply));

    for (;;) {
        int32_t player = RIFFLE_NOBODY;
        int32_t move = 0;
        show(riffle_to_move(match, &player, &reply));
        if (player == RIFFLE_NOBODY) break;
        show(riffle_suggest(match, player, bots[player != 0], &move, &reply));
        show(riffle_apply(match, player, move, &reply));
    }

    show(riffle_board(match, RIFFLE_NOBODY, &reply));
    show(riffle_standing(match, &reply));
    show(riffle_close(match, &reply));
    show(riffle_close(rules, &reply));
    // [/play]
    return EXIT_SUCCESS;
}
