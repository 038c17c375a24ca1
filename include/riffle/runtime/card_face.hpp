#pragma once

// What a graphical front end, such as the workbench, shows of a card or a player.

#include <string>
#include <vector>

namespace riffle {

/// A named value, such as a creature's power or a player's life.
struct Figure {
    std::string name;       ///< What it is.
    std::string value{};    ///< What it is now. With none, the name stands alone.
    std::string printed{};  ///< What it was to begin with, if that is worth comparing.
};

/// One card as it lies on the table.
struct CardFace {
    std::string cost{};                ///< Its cost, as shown in its corner.
    std::string kind{};                ///< Its type line. Cards of one kind share a colour.
    std::string text{};                ///< What it does.
    std::vector<Figure> figures{};     ///< Its numbers.
    std::vector<std::string> marks{};  ///< Its keywords, and what has happened to it.
    std::string row{};                 ///< In a zone, the cards of one row lie together under this name.
    bool turned = false;               ///< It is tapped or spent.
};

}  // namespace riffle
