// Every public name of release 0.1.0 that is not a member. It passes by compiling.

#include <riffle/json.hpp>
#include <riffle/riffle.hpp>
#include <riffle/testing.hpp>
#include <riffle/version.hpp>

#if !defined(RIFFLE_FIELDS) || !defined(RIFFLE_ENUM) || !defined(RIFFLE_EVENT_MANAGER)
#error "a public macro is gone"
#endif
static_assert(RIFFLE_VERSION_MAJOR > 0 || RIFFLE_VERSION_MINOR >= 1);

namespace names_in_riffle {
using riffle::Ability, riffle::AbilityBarred, riffle::AbilityID, riffle::AbilityKind, riffle::AbilityStage,
    riffle::ActionOf, riffle::ActionsOf, riffle::Activation, riffle::ActivePlayerFirst, riffle::All,
    riffle::AlreadyRevealed, riffle::AnswerFirst, riffle::Any, riffle::AnyAction, riffle::AnyBot,
    riffle::AnyModifier, riffle::Argument, riffle::ArrayZone, riffle::Assembler, riffle::Attaching,
    riffle::AttachmentLimit, riffle::BaseOf, riffle::BaseStatMap, riffle::Batch, riffle::Between, riffle::Bot,
    riffle::BotFactory, riffle::Bounds, riffle::Cancel, riffle::Cancelled, riffle::Capacity, riffle::Card,
    riffle::CardBuilder, riffle::CardChain, riffle::CardID, riffle::CardIn, riffle::CardInPlay,
    riffle::CardList, riffle::CardManager, riffle::CardMoving, riffle::CardQuerier, riffle::CardRef,
    riffle::Catalog, riffle::Choice, riffle::Choose, riffle::Clause, riffle::ClientMove, riffle::Collector,
    riffle::CollectorOf, riffle::Complete, riffle::Condition, riffle::Context, riffle::Contribution,
    riffle::Deck, riffle::DefaultAttachment, riffle::DefaultEvolution, riffle::DefaultResolver,
    riffle::Definition, riffle::DefinitionID, riffle::Derived, riffle::Devolved, riffle::DiscardPile,
    riffle::Disclosure, riffle::Divergence, riffle::Done, riffle::Duration, riffle::During, riffle::Effect,
    riffle::Eliminated, riffle::Ending, riffle::Evaluated, riffle::EventAction, riffle::EventKeeping,
    riffle::EventListener, riffle::EventListenerConstructor, riffle::EveryonePassed, riffle::Evolving,
    riffle::Expiry, riffle::Explanation, riffle::ExternalStream, riffle::Failure, riffle::FailureHandler,
    riffle::Feed, riffle::FieldChange, riffle::FieldValue, riffle::FiniteZone, riffle::Fixed,
    riffle::FixedString, riffle::FixedVector, riffle::Fizzled, riffle::Flags, riffle::Flipped,
    riffle::Fraction, riffle::FunctionRef, riffle::GameOver, riffle::GetState, riffle::GrantMode,
    riffle::Granted, riffle::Granting, riffle::Growing, riffle::Halt, riffle::Hand, riffle::Handle,
    riffle::HasFields, riffle::HasRoom, riffle::History, riffle::Hooks, riffle::Host, riffle::ID,
    riffle::InLayer, riffle::InPlay, riffle::IncitingResolver, riffle::InfiniteZone, riffle::IntrinsicStream,
    riffle::IsOffered, riffle::ItemID, riffle::Keeps, riffle::KnockOut, riffle::Knowledge, riffle::LastKnown,
    riffle::Lasting, riffle::LastingAbility, riffle::LastingList, riffle::LayerBoard, riffle::LayerCache,
    riffle::LayerContext, riffle::LayerEffectSource, riffle::LayerRule, riffle::LayerScope,
    riffle::LayerSource, riffle::LayeredStream, riffle::Layers, riffle::LimitedHand, riffle::Local,
    riffle::Match, riffle::MctsBot, riffle::Memory, riffle::MemorySlot, riffle::Mode, riffle::Modifier,
    riffle::Move, riffle::MoveList, riffle::Moved, riffle::NamedEnum, riffle::Next, riffle::NoResponses,
    riffle::NoSuchAbility, riffle::NoSuchCard, riffle::NoSuchHost, riffle::NoSuchInput, riffle::NoSuchPlayer,
    riffle::Not, riffle::NotAllowed, riffle::NotNewThisTurn, riffle::NotYetThisTurn, riffle::NotYourDecision,
    riffle::NotYourMove, riffle::Nothing, riffle::NothingToAnswer, riffle::NothingToChoose,
    riffle::NothingToUndo, riffle::NothingUnderneath, riffle::On, riffle::OnceStatus, riffle::OneOf,
    riffle::OperationOn, riffle::OpponentsCardIn, riffle::Option, riffle::OrderOfArrival, riffle::OrderOfPlay,
    riffle::OrderPolicy, riffle::Origin, riffle::Outcome, riffle::PairStatOf, riffle::Pass,
    riffle::PassPriority, riffle::PerPlayer, riffle::Percent, riffle::Phase, riffle::PhaseBegan,
    riffle::PickedEnough, riffle::Pile, riffle::Place, riffle::PlayerID, riffle::PlayerManager,
    riffle::PlayerSet, riffle::PrintedIs, riffle::Priority, riffle::PriorityStack, riffle::Qualifier,
    riffle::QualifierQuery, riffle::QueryOf, riffle::Question, riffle::Random, riffle::RandomBot,
    riffle::RandomBots, riffle::Reach, riffle::Reason, riffle::Record, riffle::RecordedMove, riffle::Refusal,
    riffle::Refused, riffle::Remembered, riffle::Replaceable, riffle::Report, riffle::Reporter,
    riffle::RequirementNotMet, riffle::Resolved, riffle::Resolving, riffle::ResponsePolicy, riffle::Result,
    riffle::Revealed, riffle::Revised, riffle::Revision, riffle::RevisionOf, riffle::Role, riffle::Rounding,
    riffle::Row, riffle::SearchOptions, riffle::Seat, riffle::Second, riffle::Secret, riffle::Seen,
    riffle::SeenCard, riffle::SeenEvent, riffle::SeenItem, riffle::Selector, riffle::Selects, riffle::Settled,
    riffle::SetupFor, riffle::Shared, riffle::Shuffled, riffle::Situation, riffle::Slots, riffle::Stack,
    riffle::StackIsEmpty, riffle::StackIsOpen, riffle::StackItem, riffle::StackKeeping, riffle::StackResolver,
    riffle::Stacked, riffle::Stat, riffle::StatCache, riffle::StatError, riffle::StatExists,
    riffle::StatFault, riffle::StatFlags, riffle::StatFloat, riffle::StatFloatAdditivePercent,
    riffle::StatInt, riffle::StatIntAdditivePercent, riffle::StatIntFraction, riffle::StatIntPercent,
    riffle::StatIntScaled, riffle::StatInteger, riffle::StatKeeping, riffle::StatMultiplier, riffle::StatOf,
    riffle::StatOnce, riffle::StatOperation, riffle::StatQuerier, riffle::StatQuery, riffle::StatSet,
    riffle::StatValue, riffle::StateFilter, riffle::Step, riffle::StillAnnouncing, riffle::StoragePolicy,
    riffle::SubjectOf, riffle::Table, riffle::TimedModifiers, riffle::Timestamp, riffle::To, riffle::Totals,
    riffle::TriggeredEvent, riffle::TurnBegan, riffle::TurnKeeping, riffle::TypeList, riffle::UndoOptions,
    riffle::Unqualified, riffle::Usable, riffle::Valid, riffle::ValidAction, riffle::ValidCardID,
    riffle::ValidPlayerID, riffle::Validator, riffle::Vector, riffle::Verdict, riffle::Verify, riffle::View,
    riffle::Watch, riffle::When, riffle::Where, riffle::Which, riffle::WrongDecision, riffle::WrongPhase,
    riffle::YourTurn, riffle::Yours, riffle::Zone, riffle::ZoneFor, riffle::ZoneFull, riffle::ZoneManager,
    riffle::at_bottom, riffle::bot_seed, riffle::checksum, riffle::derive_seed, riffle::describe,
    riffle::enter, riffle::enum_count, riffle::enum_from_name, riffle::enum_name, riffle::enum_names,
    riffle::enum_values, riffle::equal, riffle::expects, riffle::explain_traits, riffle::fail,
    riffle::for_each_card, riffle::for_each_field, riffle::for_each_in_play, riffle::for_each_passing,
    riffle::for_each_traits, riffle::game_seed, riffle::hash, riffle::layered_controller,
    riffle::layered_has_ability, riffle::max_stat_depth, riffle::misplaced_card, riffle::numbers,
    riffle::object_of, riffle::on_top, riffle::open_question, riffle::passes, riffle::play, riffle::play_game,
    riffle::play_move, riffle::refusal_of, riffle::sees, riffle::set_failure_handler, riffle::settle,
    riffle::simulate, riffle::spectator, riffle::suggest, riffle::to_string, riffle::traits_of,
    riffle::type_name, riffle::validate, riffle::view_of;
}  // namespace names_in_riffle

namespace names_in_effects {
using riffle::effects::If, riffle::effects::abilities_of, riffle::effects::about,
    riffle::effects::about_another, riffle::effects::active_player, riffle::effects::afterwards,
    riffle::effects::also_chosen, riffle::effects::also_targeted, riffle::effects::alter,
    riffle::effects::always, riffle::effects::any, riffle::effects::as_long_as, riffle::effects::at_least,
    riffle::effects::at_once, riffle::effects::attach, riffle::effects::attached_to, riffle::effects::bar,
    riffle::effects::before, riffle::effects::capped, riffle::effects::cards, riffle::effects::cards_whose,
    riffle::effects::change, riffle::effects::choose, riffle::effects::choose_value, riffle::effects::chosen,
    riffle::effects::continuously, riffle::effects::controller_of, riffle::effects::copy_effect,
    riffle::effects::cost, riffle::effects::count, riffle::effects::counter, riffle::effects::create_tokens,
    riffle::effects::delay, riffle::effects::devolve, riffle::effects::discard, riffle::effects::draw,
    riffle::effects::during, riffle::effects::each, riffle::effects::each_opponent,
    riffle::effects::each_player, riffle::effects::event_field, riffle::effects::event_party,
    riffle::effects::flip_coins, riffle::effects::follow_to, riffle::effects::for_each,
    riffle::effects::for_each_as, riffle::effects::for_good, riffle::effects::from, riffle::effects::grant,
    riffle::effects::heads, riffle::effects::host_of, riffle::effects::if_, riffle::effects::in_layer,
    riffle::effects::is, riffle::effects::items_of, riffle::effects::its_host, riffle::effects::itself,
    riffle::effects::knock_out, riffle::effects::last_known, riffle::effects::layered,
    riffle::effects::listening, riffle::effects::look_at, riffle::effects::may, riffle::effects::minus,
    riffle::effects::mode, riffle::effects::modifies, riffle::effects::modify, riffle::effects::move_to,
    riffle::effects::named, riffle::effects::number_from, riffle::effects::once_per_batch,
    riffle::effects::once_per_turn, riffle::effects::one_of, riffle::effects::only_if,
    riffle::effects::only_once, riffle::effects::opponent, riffle::effects::owner_of,
    riffle::effects::pick_at_random, riffle::effects::plus, riffle::effects::prevent,
    riffle::effects::propose, riffle::effects::provided, riffle::effects::raise, riffle::effects::rearrange,
    riffle::effects::remembered, riffle::effects::repeat, riffle::effects::repeat_while,
    riffle::effects::require, riffle::effects::reveal, riffle::effects::says, riffle::effects::search,
    riffle::effects::set, riffle::effects::shuffle, riffle::effects::stack_items, riffle::effects::stages_of,
    riffle::effects::stat_of, riffle::effects::steps, riffle::effects::stop, riffle::effects::swap_places,
    riffle::effects::tails, riffle::effects::tally, riffle::effects::target, riffle::effects::targeted,
    riffle::effects::that_card, riffle::effects::this_ability, riffle::effects::through_next_turn_of,
    riffle::effects::times, riffle::effects::top_of, riffle::effects::under_your_control,
    riffle::effects::until_end_of_turn, riffle::effects::use_up, riffle::effects::used_as,
    riffle::effects::when, riffle::effects::while_source_stays, riffle::effects::with_cards,
    riffle::effects::with_facts, riffle::effects::with_players, riffle::effects::without_abilities,
    riffle::effects::you, riffle::effects::you_pass;
}  // namespace names_in_effects

namespace names_in_json {
using riffle::json::Error, riffle::json::Limits, riffle::json::Value, riffle::json::decode,
    riffle::json::encode, riffle::json::format_version, riffle::json::load_match, riffle::json::load_record,
    riffle::json::parse, riffle::json::pretty, riffle::json::read_file, riffle::json::save,
    riffle::json::write_file;
}  // namespace names_in_json

namespace names_in_op {
using riffle::op::Add, riffle::op::AddPercent, riffle::op::Cap, riffle::op::Deny, riffle::op::Floor,
    riffle::op::Give, riffle::op::Grant, riffle::op::Mul, riffle::op::Operation, riffle::op::Verb,
    riffle::op::add, riffle::op::cap, riffle::op::deny, riffle::op::floor, riffle::op::give,
    riffle::op::grant, riffle::op::mul;
}  // namespace names_in_op

namespace names_in_tag {
using riffle::tag::Ability, riffle::tag::Card, riffle::tag::Definition, riffle::tag::Item,
    riffle::tag::Player, riffle::tag::Time;
}  // namespace names_in_tag

namespace names_in_testing {
using riffle::testing::Check, riffle::testing::ConformanceOptions, riffle::testing::Coverage,
    riffle::testing::Names, riffle::testing::Pick, riffle::testing::Scenario, riffle::testing::ScenarioTable,
    riffle::testing::Violation, riffle::testing::alice, riffle::testing::bob, riffle::testing::carol,
    riffle::testing::check_conformance, riffle::testing::dave;
}  // namespace names_in_testing

int main() {}
