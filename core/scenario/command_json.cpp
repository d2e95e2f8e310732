#include "scenario/command_json.h"

#include "model/text.h"
#include "scenario/model_json.h"

namespace parma {

namespace {

struct Verb {
    const char* word;
    Command blank;
};

template <class One>
void addVerbs(QList<Verb>& verbs) {
    for (size_t index = 0; index < traits<One>.verbs.size() && traits<One>.verbs[index]; ++index) {
        One blank;
        if constexpr (traits<One>.verbs[1] != nullptr)
            verbOf(blank) = static_cast<std::remove_reference_t<decltype(verbOf(blank))>>(index);
        verbs << Verb{traits<One>.verbs[index], blank};
    }
}

const QList<Verb>& verbs() {
    static const QList<Verb> all = []<class... All>(const std::variant<All...>*) {
        QList<Verb> list;
        (addVerbs<All>(list), ...);
        return list;
    }(static_cast<AnyCommand*>(nullptr));
    return all;
}

const char* wordOf(Command& command) {
    return std::visit(
        []<class One>(One& one) {
            if constexpr (traits<One>.verbs[1] != nullptr)
                return traits<One>.verbs[static_cast<size_t>(verbOf(one))];
            else
                return traits<One>.verbs[0];
        },
        command);
}

void describeVerb(Record& record, Command& command) {
    static const auto words = [] {
        std::vector<const char*> list;
        std::ranges::transform(verbs(), std::back_inserter(list), &Verb::word);
        return list;
    }();
    QString word;
    if (!record.reading())
        word = wordOf(command);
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

void fromJson(const Node& node, Throw& value) {
    if (!node.value.isString()) {
        fromJson(node, value.emplace<int>());
        return;
    }
    const QString text = node.value.toString().trimmed();
    const auto total = text.startsWith('=') ? parseNumber(text.mid(1)) : std::nullopt;
    if (!total || std::abs(*total) > limits::number)
        node.fail(phrase(tr("expected a face from 0 to 9, or a total such as \"=17\", found %1"),
                         excerpt(node.value)));
    value = CalledTotal{*total};
}

QJsonValue toJson(const Throw& value, JsonContext& /*context*/) {
    const auto* called = std::get_if<CalledTotal>(&value);
    return called ? QJsonValue('=' + QString::number(called->total))
                  : QJsonValue(std::get<int>(value));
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
