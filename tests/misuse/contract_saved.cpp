// What any saved struct may declare, misspelt and in the wrong form.

#include <riffle/core.hpp>

struct Wound {
    int depth = 0;
    RIFFLE_FIELDS(Wound, depth);
// clang-format off
#if MISUSE == 1  // error 1: riffle: this struct names `riffle_name` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(riffle_name);
    static constexpr std::string_view riffle_naem = "Cut";
#elif MISUSE == 2  // error 2: riffle: `riffle_name` has the wrong form. Write `
    RIFFLE_DECLARES(riffle_name);
    static std::string_view riffle_name();
#elif MISUSE == 3  // error 3: riffle: this struct names `why_invalid` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(why_invalid);
    std::string why_invaldi() const;
#elif MISUSE == 4  // error 4: riffle: `why_invalid` has the wrong form. Write `
    RIFFLE_DECLARES(why_invalid);
    std::string why_invalid();
#elif MISUSE == 5  // error 5: riffle: this struct names `on_loaded` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_loaded);
    void on_loadde();
#elif MISUSE == 6  // error 6: riffle: `on_loaded` has the wrong form. Write `
    RIFFLE_DECLARES(on_loaded);
    bool on_loaded();
#elif MISUSE == 7  // error 7: riffle: this struct has an unknown name in RIFFLE_DECLARES. Write one of: .*riffle_name
    RIFFLE_DECLARES(riffle_naem);
    static constexpr std::string_view riffle_naem = "Cut";
#elif MISUSE == 8  // error 8: riffle: this struct has `riffle_name`, but does not name it. Add riffle_name to
    static constexpr std::string_view riffle_name = "Cut";
#else
    RIFFLE_DECLARES(riffle_name, why_invalid, on_loaded);
    static constexpr std::string_view riffle_name = "Cut";
    std::string why_invalid() const;
    void on_loaded();
#endif
    // clang-format on
};

// What reading one from JSON asks first. That header is left out here, since it is slow to compile.
static_assert(riffle::detail::checked_stored<Wound>);
