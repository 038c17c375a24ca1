// Splits a Pocket batch over the ranks of an MPI job:  mpirun -n 2 mpi_batch --games 1000000 --json
// A game depends only on the seed and its index, so the ranks' totals add up to exactly those of one process.

#include "creatures/display.hpp"

#include <riffle/ai/batch.hpp>
#include <riffle/terminal/command_line.hpp>

#include <mpi.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

namespace {

// [ranks]
std::optional<riffle::Totals> play_on_ranks(const riffle::Batch& whole,
                                            const riffle::Program::PlayBatch& play) {
    int rank = 0;
    int size = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    const auto ranks = static_cast<std::uint64_t>(size);
    const auto index = static_cast<std::uint64_t>(rank);

    // The first ranks each take one of the games that are left over.
    riffle::Batch part = whole;
    part.first += index * (whole.games / ranks) + std::min(index, whole.games % ranks);
    part.games = whole.games / ranks + (index < whole.games % ranks ? 1 : 0);
    const riffle::Totals own = play(part);

    static_assert(std::has_unique_object_representations_v<riffle::Totals>);
    constexpr int words = sizeof(riffle::Totals) / sizeof(std::uint64_t);
    std::vector<riffle::Totals> parts(ranks);
    MPI_Gather(&own, words, MPI_UINT64_T, parts.data(), words, MPI_UINT64_T, 0, MPI_COMM_WORLD);
    if (rank != 0) return std::nullopt;
    riffle::Totals totals;
    for (const riffle::Totals& one : parts) totals += one;
    return totals;
}
// [/ranks]

}  // namespace

int main(int argc, char** argv) {
    int threading = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
    riffle::Program program = creatures::program();
    program.name = "mpi_batch";
    program.summary = "Plays a batch of Pocket games on the ranks of an MPI job.";
    program.about_decks = "A DECK is as for \"creatures simulate --rules pocket\".";
    program.rule_sets = {"pocket"};
    program.reads_cards = false;
    const int status = riffle::run_command_line(program, argc, argv, &play_on_ranks);
    // A rank that cannot read a deck must not leave the others waiting for its totals.
    if (status != 0) MPI_Abort(MPI_COMM_WORLD, status);
    MPI_Finalize();
    return status;
}
