#include "creatures/data/problem.hpp"

namespace creatures {

std::string format_problems(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems) {
        text += problem.file;
        if (problem.line > 0) text += ':' + std::to_string(problem.line);
        text += ": " + problem.message + '\n';
    }
    return text;
}

}  // namespace creatures
