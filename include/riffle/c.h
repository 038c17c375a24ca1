#ifndef RIFFLE_C_H
#define RIFFLE_C_H

/* A Riffle game from C, and from whatever can call C. `riffle_add_game(... FOR c)` builds a shared library
 * for one game, which exports these functions and nothing else. The manual's page is docs/c.md.
 *
 * All text is UTF-8. Options are a JSON object, or NULL for none. Seats count from 0.
 *
 * A call that fails has changed nothing. Unless `reply` is NULL, every call sets `*reply`: to its answer, to
 * NULL if it has none, or to the message of its error. Give it to `riffle_free`.
 *
 * Any thread may make any call. Those on one match, or on one set of environments, take turns.
 */

#include <stddef.h> /* NOLINT(*-deprecated-headers) */
#include <stdint.h> /* NOLINT(*-deprecated-headers) */

#ifndef RIFFLE_DETAIL_EXPORT
#define RIFFLE_DETAIL_EXPORT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The version of this interface, which rises when functions are added; none is ever changed or removed. */
#define RIFFLE_C_VERSION 1

/* What a call returns: RIFFLE_OK, or the kind of error. */
typedef int32_t riffle_status;
enum {
    RIFFLE_OK = 0,         /* The call has succeeded. */
    RIFFLE_REFUSED = 1,    /* A bad move, index, argument, file or text. */
    RIFFLE_BAD_HANDLE = 2, /* A handle is closed, of another kind, or from another library. */
    RIFFLE_FAILED = 3      /* The game's rules have reached the failure hook, or memory has run out. */
};

/* The viewer who has no seat, and the player to move in a match that is over. */
enum { RIFFLE_NOBODY = -1 };

/* A handle is a number that is never used twice, and never 0. Handles may be closed in any order. */
typedef uint64_t riffle_handle;
typedef riffle_handle riffle_rules; /* A rule set with its cards. */
typedef riffle_handle riffle_match; /* One game, with its history. */
typedef riffle_handle riffle_envs;  /* Many games that are stepped together. */

/* The RIFFLE_C_VERSION that the library was built with. */
RIFFLE_DETAIL_EXPORT int32_t riffle_c_version(void);
/* Frees a reply, which may be NULL. */
RIFFLE_DETAIL_EXPORT void riffle_free(char* reply);
/* Closes a handle of any kind. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_close(riffle_handle handle, char** reply);

/* ---- Rules ---- */

/* Loads the game's cards. Options: rules, cards, sets. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_open(const char* options, riffle_rules* rules, char** reply);
/* Replies with the game's players, decks, zones, moves, cards and types, as JSON. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_describe(riffle_rules rules, char** reply);
/* Replies with a deck as it was read, as text. Options: deck. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_check_deck(riffle_rules rules, const char* options, char** reply);

/* Hears how many games are done, from one thread at a time. Returning 0 stops the batch. It must not throw.
 */
typedef int32_t (*riffle_progress)(uint64_t games, void* context);
/* Plays a batch, and replies with its totals as JSON. Options: decks, games, seed, first, threads, bots.
 * `progress` may be NULL. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_simulate(riffle_rules rules, const char* options,
                                                   riffle_progress progress, void* context, char** reply);

/* ---- Matches ---- */

/* Deals a match. Options: decks, seed, game. With no seed, its chance comes from a secret key. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_start(riffle_rules rules, const char* options, riffle_match* match,
                                                char** reply);
/* Opens a save or a record, and replies with a JSON list of things to tell whoever opened it. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_load(riffle_rules rules, const char* text, size_t size,
                                               riffle_match* match, char** reply);
/* As `riffle_load`, from a file. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_load_file(riffle_rules rules, const char* path, riffle_match* match,
                                                    char** reply);
/* Saves a match, secrets included, to a file (whole or not at all) or, if `path` is NULL, as the reply. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_save(riffle_match match, const char* path, char** reply);
/* As `riffle_save`, for the record of all the moves made. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_record(riffle_match match, const char* path, char** reply);
/* Moves a match to another rule set's cards, and replies with a JSON list of its cards that have changed. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_reload(riffle_match match, riffle_rules rules, char** reply);

/* The first of those who may move, or RIFFLE_NOBODY. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_to_move(riffle_match match, int32_t* player, char** reply);
/* Replies with what anybody may know of how the match stands, as JSON. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_standing(riffle_match match, char** reply);
/* Replies with all that a viewer may know, as JSON. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_view(riffle_match match, int32_t viewer, char** reply);
/* Replies with the board as the terminal shows it to a viewer. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_board(riffle_match match, int32_t viewer, char** reply);
/* From now on, keeps what a viewer sees happen. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_subscribe(riffle_match match, int32_t viewer, char** reply);
/* Hands over a viewer's reports and story since the last call, as JSON. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_news(riffle_match match, int32_t viewer, char** reply);

/* Counts a player's legal moves, and replies with them as JSON. `count` may be NULL. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_moves(riffle_match match, int32_t player, int32_t* count,
                                                char** reply);
/* Replies with moves that a player might try, and why each is refused, as JSON. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_obstacles(riffle_match match, int32_t player, char** reply);
/* Asks a bot, which knows only what the player does, for the index of a move. `bot` is "random", "mcts" or
 * "mcts:PLAYOUTS". */
RIFFLE_DETAIL_EXPORT riffle_status riffle_suggest(riffle_match match, int32_t player, const char* bot,
                                                  int32_t* index, char** reply);
/* Makes the move at an index of `riffle_moves`. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_apply(riffle_match match, int32_t player, int32_t index,
                                                char** reply);
/* Makes a move from the JSON of its action, or says why it is refused. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_submit(riffle_match match, int32_t player, const char* action,
                                                 char** reply);
/* Makes a player give up, whoever is to move. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_concede(riffle_match match, int32_t player, char** reply);
/* Takes back a player's last move, and all since. Unless `anyway`, it refuses if that revealed something. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_undo(riffle_match match, int32_t player, int32_t anyway,
                                               char** reply);
/* How many moves have been made, and how many taken back. Secret picks count too, so do not tell the players.
 */
RIFFLE_DETAIL_EXPORT riffle_status riffle_history(riffle_match match, int32_t* made, int32_t* undone,
                                                  char** reply);
/* Goes back, or forward again, to where this many moves had been made, whatever was revealed. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_seek(riffle_match match, int32_t moves, char** reply);

/* ---- Showing any game ---- */

/* A viewer from whom nothing is hidden, for `riffle_table`, `riffle_explain` and `riffle_story` only. */
enum { RIFFLE_ALL_SEEING = -2 };

/* Replies with a viewer's table in words, as JSON: the sides, zones, card faces, stack and moves. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_table(riffle_match match, int32_t viewer, char** reply);
/* Replies with how each stat was worked out, as JSON. Options: a card of the viewer's table, or a player. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_explain(riffle_match match, int32_t viewer, const char* options,
                                                  char** reply);
/* Replies with a viewer's story as JSON: a list of lines for the opening, and one for each move made. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_story(riffle_match match, int32_t viewer, char** reply);
/* Replies with the cells of the built-in card files, or of another, as JSON. Options: file. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_sheets(const char* options, char** reply);

/* ---- Learning ---- */

/* The sizes of the arrays that a learner passes in. */
typedef struct riffle_shape { /* NOLINT(*-identifier-naming) */
    int32_t games;            /* 1 for a match. */
    int32_t seats;            /* The players of each game. */
    int32_t features;         /* The length of an observation. */
    int32_t actions;          /* The length of a mask. */
} riffle_shape;

/* The caller's arrays, with a row for each game. `shape` says how large the caller has made them. */
typedef struct riffle_step { /* NOLINT(*-identifier-naming) */
    riffle_shape shape;
    float* observations; /* games x features: for the player to move. */
    uint8_t* masks;      /* games x actions: 1 for each legal action. */
    int32_t* players;    /* games: who is to move. */
    float* rewards;      /* games x seats: from -1 to 1 where a game has just ended, and otherwise 0. */
    uint8_t* terminated; /* games: 1 where one has just ended, and the next has been dealt. */
    uint8_t* truncated;  /* games: as `terminated`, where a limit of the engine ended it. */
} riffle_step;

/* Gives the shape of a match or of environments, and replies with the names of its features and actions, as
 * JSON. `shape` may be NULL. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_shape_of(riffle_handle handle, riffle_shape* shape, char** reply);
/* Fills in a player's observation and mask. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_observe(riffle_match match, int32_t player, float* observation,
                                                  int32_t features, uint8_t* mask, int32_t actions,
                                                  char** reply);
/* Makes the move that has this place in the mask. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_act(riffle_match match, int32_t player, int32_t action,
                                              char** reply);

/* Opens games to step together, which must be reset first. Options: count, decks, seed, bots. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_envs_open(riffle_rules rules, const char* options,
                                                    riffle_envs* envs, char** reply);
/* Deals every game afresh. Options: seed. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_envs_reset(riffle_envs envs, const char* options,
                                                     const riffle_step* step, char** reply);
/* Takes an action in each game. After RIFFLE_FAILED, they must be reset. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_envs_step(riffle_envs envs, const int32_t* actions,
                                                    const riffle_step* step, char** reply);
/* Picks a legal action for each game at random. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_envs_sample(riffle_envs envs, int32_t* actions, int32_t games,
                                                      char** reply);
/* How many legal moves have been masked so far, because there was no number left for them. */
RIFFLE_DETAIL_EXPORT riffle_status riffle_envs_left_out(riffle_envs envs, uint64_t* moves, char** reply);

#ifdef __cplusplus
}
#endif

#endif
