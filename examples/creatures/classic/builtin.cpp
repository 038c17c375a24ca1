#include "creatures/classic/builtin.hpp"

#include <string>
#include <utility>

namespace creatures::classic {

namespace {

constexpr Type fire = Type::fire;
constexpr Type water = Type::water;
constexpr Type plain = Type::colorless;

constexpr Affinity doubled(Type type) {
    return {.type = type, .times = 2};
}

constexpr Affinity resisted(Type type) {
    return {.type = type, .plus = -30};
}

AttackFacts attack(const char* name, std::vector<Type> cost, int damage, const char* text = "") {
    return {.name = name, .cost = std::move(cost), .damage = damage, .text = text};
}

CardFacts trainer(const char* id, const char* name, const char* text) {
    return {.id = id, .name = name, .supertype = Supertype::trainer, .rules = {text}};
}

CardFacts tool(const char* id, const char* name, const char* text) {
    CardFacts card = trainer(id, name, "Give this to one of your creatures that holds no tool.");
    card.subtypes = {"Tool"};
    card.rules.emplace_back(text);
    return card;
}

CardFacts energy(const char* id, const char* name, Type type) {
    return {.id = id, .name = name, .supertype = Supertype::energy, .basic_energy = true, .provides = {type}};
}

}  // namespace

std::vector<CardFacts> builtin_cards() {
    return {
        {.id = "riffle-1",
         .name = "Sootmouse",
         .stage = Stage::basic,
         .hp = 50,
         .types = {fire},
         .attacks = {attack("Nibble", {plain}, 10), attack("Scorch Mark", {fire, plain}, 20)},
         .weaknesses = {doubled(water)},
         .retreat_cost = 1},
        {.id = "riffle-2",
         .name = "Cinder Stoat",
         .stage = Stage::stage1,
         .evolves_from = "Sootmouse",
         .hp = 80,
         .types = {fire},
         .attacks = {attack("Smoke Ring", {fire, plain}, 20, "On heads, the defender becomes confused."),
                     attack("Hearth Leap", {fire, plain, plain}, 50)},
         .weaknesses = {doubled(water)},
         .retreat_cost = 1},
        {.id = "riffle-3",
         .name = "Kiln Wolverine",
         .stage = Stage::stage2,
         .evolves_from = "Cinder Stoat",
         .hp = 120,
         .types = {fire},
         .attacks = {attack("Furnace Bite", {fire, fire, plain}, 80, "Costs one of its fire energy cards.")},
         .retreat_cost = 3},
        {.id = "riffle-4",
         .name = "Fusebeetle",
         .stage = Stage::basic,
         .hp = 40,
         .types = {fire},
         .attacks = {attack("Go Off", {fire}, 40, "It takes 40 damage too.")}},
        {.id = "riffle-5",
         .name = "Magpie Warden",
         .stage = Stage::basic,
         .hp = 60,
         .types = {plain},
         .abilities = {{"Keepsakes", "As another of your creatures is knocked out, this one takes its tool "
                                     "and up to two of its energy cards."}},
         .attacks = {attack("Swoop", {plain, plain}, 20)},
         .retreat_cost = 1},
        {.id = "riffle-6",
         .name = "Puddle Newt",
         .stage = Stage::basic,
         .hp = 40,
         .types = {water},
         .attacks = {attack("Drip", {water}, 10),
                     attack("Rain Song", {water}, 0, "The defender falls asleep.")},
         .weaknesses = {doubled(Type::grass)},
         .retreat_cost = 1},
        {.id = "riffle-7",
         .name = "Brook Salamander",
         .stage = Stage::stage1,
         .evolves_from = "Puddle Newt",
         .hp = 80,
         .types = {water},
         .attacks = {attack("Numbing Spray", {water, plain}, 20, "On heads, the defender becomes paralyzed."),
                     attack("Wash Away", {water, water, plain}, 30,
                            "The opponent then swaps the defender for one of their Bench.")},
         .weaknesses = {doubled(Type::grass)},
         .retreat_cost = 2},
        {.id = "riffle-8",
         .name = "Reef Urchin",
         .stage = Stage::basic,
         .hp = 50,
         .types = {water},
         .abilities = {{"Spines", "An opposing attacker that damages it takes 10 damage."}},
         .attacks = {attack("Barb", {water, plain}, 10, "The defender becomes poisoned.")},
         .weaknesses = {doubled(fire)},
         .retreat_cost = 2},
        {.id = "riffle-9",
         .name = "Ferry Turtle",
         .stage = Stage::basic,
         .hp = 60,
         .types = {water},
         .abilities = {{"Ferry", "Your Active creature retreats for one energy less."}},
         .attacks = {attack("Shell Bump", {plain, plain}, 20)},
         .weaknesses = {doubled(Type::lightning)},
         .resistances = {resisted(fire)},
         .retreat_cost = 3},
        tool("riffle-10", "Quilted Coat", "Its holder has 20 more hit points."),
        tool("riffle-11", "Whetstone Charm",
             "Its holder's attacks do 10 more to a defender that they damage."),
        trainer("riffle-12", "Almanac", "Take the top three cards of your deck."),
        trainer("riffle-13", "Poultice", "Take 30 damage off one of your creatures."),
        trainer("riffle-14", "Tin Whistle", "One of your Bench becomes your Active creature."),
        trainer("riffle-15", "Burrow Map",
                "Find a Basic creature in your deck, show it and keep it; then shuffle."),
        {.id = "riffle-16",
         .name = "Trail Rations",
         .supertype = Supertype::energy,
         .provides = {plain, plain},
         .rules = {"Worth two colorless energy."}},
        energy("riffle-17", "Kindling", fire),
        energy("riffle-18", "Springwater", water),
    };
}

std::string_view builtin_list(std::string_view name) {
    if (name == "kiln")
        return "4 riffle-1\n3 riffle-2\n2 riffle-3\n4 riffle-4\n4 riffle-5\n2 riffle-10\n3 riffle-11\n"
               "4 riffle-12\n2 riffle-13\n2 riffle-14\n3 riffle-15\n3 riffle-16\n24 riffle-17\n";
    if (name == "tidepool")
        return "3 riffle-5\n4 riffle-6\n3 riffle-7\n4 riffle-8\n3 riffle-9\n3 riffle-10\n2 riffle-11\n"
               "4 riffle-12\n3 riffle-13\n2 riffle-14\n2 riffle-15\n3 riffle-16\n24 riffle-18\n";
    return {};
}

}  // namespace creatures::classic
