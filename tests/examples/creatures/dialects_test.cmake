include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

require_card_data()
set(lists "${CARD_DATA}/decklists")
set(cards --cards "${CARD_DATA}/cards/base1.json")
file(GLOB themes "${CARD_DATA}/decks/base1.json")

foreach(pair Blackout=blackout-times Brushfire=brushfire-plain Zap!=zap-live)
    string(REPLACE "=" ";" pair "${pair}")
    list(GET pair 0 name)
    list(GET pair 1 file)
    run(check "${themes}:${name}" ${cards})
    expect_match("${out}" "^([0-9]+ base1-[0-9]+ [^\n]+\n)+$")
    set(from_json "${out}")
    run(check "${lists}/generated-${file}.txt" ${cards})
    expect_equal("${name} as a text list" "${out}" "${from_json}")
endforeach()

# The same cards give the same games, however they were listed.
totals_of(text simulate "${lists}/generated-brushfire-plain.txt" "${lists}/generated-zap-live.txt" ${cards} --games 4)
totals_of(json simulate "${themes}:Brushfire" "${themes}:Zap!" ${cards} --games 4)
expect_equal("A batch from JSON decks" "${json}" "${text}")

expect_refusal(1 "lickitung.txt:[0-9]+: [^\n]*not loaded" check "${lists}/limitless-jungle-lickitung.txt" ${cards})

run(cards ${cards})
expect_no_match("${out}" "not playable")
