#include "scenario/command_json.h"

#include "model/text.h"
#include "scenario/action_json.h"
#include "scenario/command_keys.h"
#include "scenario/model_json.h"

namespace parma {

namespace {

struct Verb {
    const char* word;
    Command blank;
};

const QList<Verb>& verbs() {
    static const QList<Verb> all{
        {"strike", SpellAction{Delivery::Strike}},
        {"cast", SpellAction{Delivery::Cast}},
        {"power", SpellAction{Delivery::Power}},
        {"item", SpellAction{Delivery::Item}},
        {"end_round", EndRound{}},
        {"sun", PassSun{}},
        {"countdown", SetCountdown{}},
        {"next_turn", NextTurn{}},
        {"roll_initiative", RollInitiative{}},
        {"set_initiative", SetInitiative{}},
        {"reorder", Reorder{}},
        {"add_shell", AddShell{}},
        {"drop_shell", DropShell{}},
        {"resize_shell", ResizeShell{}},
        {"set_shell", SetShell{}},
        {"layout", AdoptLayout{}},
        {"rebuild_order", OrderRebuilding{}},
        {"raise_parma", RaiseParma{}},
        {"touch", Touch{}},
        {"rebuild", SetRebuilding{}},
        {"reveal_loss", RevealLoss{}},
        {"join", Join{}},
        {"leave", Leave{}},
        {"rejoin", Rejoin{}},
        {"muster", Muster{}},
        {"edit", EditSheet{}},
        {"move", Move{}},
        {"set", Adjust{}},
        {"wound", Wound{}},
        {"add_effect", AddEffect{}},
        {"remove_effect", RemoveEffect{}},
        {"end_scene", Recover{Recovery::Scene}},
        {"end_story", Recover{Recovery::Story}},
        {"rest", Recover{Recovery::Rest}},
        {"certamen", BeginDuel{}},
        {"exchange", Exchange{}},

        {"certamen_order", OrderDuel{}},
        {"surrender", Surrender{}},
        {"end_certamen", EndDuel{}},
        {"extract", Extract{}},
        {"change_vis", ChangeVis{}},
        {"record_vis", RecordVis{}},
        {"pay_aegis", PayAegis{}},
        {"pay_dues", PayDues{}},
        {"covenant", SetCovenant{}},
        {"place", SetPlace{}},
        {"settings", SetSettings{}},
        {"new_fight", NewFight{}},
        {"switch_fight", SwitchFight{}},
        {"begin", Begin{}},
        {"note", Note{}},
        {"keep", Keep{}},
        {"forget", Forget{}},
        {"import", Import{}},
        {"attack", Attack{}},
        {"disengage", Disengage{}},
        {"wield", Wield{}},
        {"exert", Exert{}},
        {"let_go", LetGo{}},
        {"group", FormGroup{}},
        {"ungroup", BreakGroup{}},
        {"guard", Guard{}},
        {"hazard", Hazard{}},
        {"heal", Heal{}},
        {"recovery", Convalesce{}},
        {"roll", PlainRoll{}},
        {"delay", Delay{}},
        {"step_in", StepIn{}},
        {"whereabouts", SetWhereabouts{}},
        {"concentrate", Check{CheckKind::Concentration}},
        {"fast_speed", Check{CheckKind::Speed}},
        {"twilight", Check{CheckKind::Twilight}},
        {"share", Share{}},
        {"tactics", SetTactics{}},
        {"break_ties", BreakTies{}},
        {"ride", Ride{}},
    };
    return all;
}

/// Two commands of one type can still be different verbs.
std::pair<size_t, int> verbKey(const Command& command) {
    if (const auto* action = std::get_if<SpellAction>(&command))
        return {command.index(), static_cast<int>(action->delivery)};
    if (const auto* recover = std::get_if<Recover>(&command))
        return {command.index(), static_cast<int>(recover->after)};
    if (const auto* check = std::get_if<Check>(&command))
        return {command.index(), static_cast<int>(check->kind)};
    if (std::holds_alternative<DuelAttack>(command))
        return verbKey(Exchange{});
    return {command.index(), 0};
}

void describeVerb(Record& record, Command& command) {
    static const auto words = [] {
        std::vector<const char*> list;
        std::ranges::transform(verbs(), std::back_inserter(list), &Verb::word);
        return list;
    }();
    QString word;
    if (!record.reading())
        word = std::ranges::find(verbs(), verbKey(command), [](const Verb& verb) {
                   return verbKey(verb.blank);
               })->word;
    if (!record.always("do", word))
        record.node().fail(tr("the key \"do\" is missing"));
    if (record.reading())
        command = verbs()[record.node().child("do", word).wordIndex(words)].blank;
    // The two editions' exchanges share a word, and their keys tell them apart.
    if (record.reading() && std::holds_alternative<Exchange>(command) &&
        std::ranges::any_of(std::array{"by", "attack_art", "defence_art"},
                            [&](const char* key) { return record.object().contains(key); }))
        command = DuelAttack{};
}

} // namespace

static void describe(Record& record, Spending& spending) {
    spending.on.asked = Asked::Confidence;
    record.required("by", spending.on.by);
    record.required("on", spending.on.purpose);
    record.field("against", spending.on.against);
    record.field("envelope", spending.on.envelope);
    record.field("copy", spending.on.copy, fromZero);
    record.required("points", spending.points, fromOne);
}

void describeStep(Record& record, Command& command, Script& script) {
    describeVerb(record, command);
    std::visit([&](auto& each) { keysOf(record, each); }, command);
    record.field("dice", script.dice, {0, dieFaces - 1});
    record.field("spend", script.spendings);
    if (const auto* action = std::get_if<SpellAction>(&command);
        action && action->delivery == Delivery::Cast) {
        describe(record, script.onZero);
        record.field("envelope_zero", script.onEnvelopeZero);
        record.field("copy_zeros", script.onCopyZeros);
    }
    if (std::holds_alternative<Exchange>(command))
        record.field("margin", script.margin);
}

} // namespace parma
