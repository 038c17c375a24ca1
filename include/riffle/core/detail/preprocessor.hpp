#pragma once

// Iteration over macro arguments, without __VA_OPT__ so that MSVC's default preprocessor takes it.

// clang-format off
#define RIFFLE_DETAIL_EXPAND(x) x
#define RIFFLE_DETAIL_UNWRAP(...) __VA_ARGS__
#define RIFFLE_DETAIL_JOIN(a, b) RIFFLE_DETAIL_JOIN_NOW(a, b)
#define RIFFLE_DETAIL_JOIN_NOW(a, b) a##b
#define RIFFLE_DETAIL_COMMA() ,
#define RIFFLE_DETAIL_NOTHING()

// Expands to `m(d, x)` for each of 1 to 64 arguments, with `s()` between them.
#define RIFFLE_DETAIL_EACH_WITH(m, d, s, ...) \
    RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_JOIN(RIFFLE_DETAIL_EACH_, RIFFLE_DETAIL_COUNT(__VA_ARGS__))(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH(m, s, ...) RIFFLE_DETAIL_EACH_WITH(RIFFLE_DETAIL_CALL, m, s, __VA_ARGS__)
#define RIFFLE_DETAIL_CALL(m, x) m(x)

#define RIFFLE_DETAIL_COUNT(...) RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_PICK(__VA_ARGS__, \
    64, 63, 62, 61, 60, 59, 58, 57, 56, 55, 54, 53, 52, 51, 50, 49, \
    48, 47, 46, 45, 44, 43, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, \
    32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, \
    16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, \
    0))
#define RIFFLE_DETAIL_PICK( \
    a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, \
    a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, \
    a33, a34, a35, a36, a37, a38, a39, a40, a41, a42, a43, a44, a45, a46, a47, a48, \
    a49, a50, a51, a52, a53, a54, a55, a56, a57, a58, a59, a60, a61, a62, a63, a64, \
    n, ...) n

#define RIFFLE_DETAIL_EACH_1(m, d, s, x) m(d, x)
#define RIFFLE_DETAIL_EACH_2(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_1(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_3(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_2(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_4(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_3(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_5(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_4(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_6(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_5(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_7(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_6(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_8(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_7(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_9(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_8(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_10(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_9(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_11(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_10(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_12(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_11(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_13(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_12(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_14(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_13(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_15(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_14(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_16(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_15(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_17(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_16(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_18(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_17(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_19(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_18(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_20(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_19(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_21(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_20(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_22(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_21(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_23(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_22(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_24(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_23(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_25(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_24(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_26(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_25(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_27(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_26(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_28(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_27(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_29(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_28(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_30(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_29(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_31(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_30(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_32(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_31(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_33(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_32(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_34(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_33(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_35(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_34(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_36(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_35(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_37(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_36(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_38(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_37(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_39(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_38(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_40(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_39(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_41(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_40(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_42(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_41(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_43(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_42(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_44(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_43(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_45(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_44(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_46(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_45(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_47(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_46(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_48(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_47(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_49(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_48(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_50(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_49(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_51(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_50(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_52(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_51(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_53(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_52(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_54(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_53(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_55(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_54(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_56(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_55(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_57(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_56(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_58(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_57(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_59(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_58(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_60(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_59(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_61(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_60(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_62(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_61(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_63(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_62(m, d, s, __VA_ARGS__))
#define RIFFLE_DETAIL_EACH_64(m, d, s, x, ...) m(d, x) s() RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_EACH_63(m, d, s, __VA_ARGS__))
// clang-format on
