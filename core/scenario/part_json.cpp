#include "model/part_table.h"
#include "model/text.h"
#include "scenario/model_json.h"

namespace parma {
namespace {

/// A key that is left out means what it does in a new part of that kind.
template <class Owner>
void describeRow(Record& record, Owner& owner, const auto& row) {
    const Range range{row.traits.lowest, row.traits.highest};
    if (row.traits.key == KeyUse::Always)
        record.always(row.key, owner.*row.member, range);
    else
        record.field(row.key, owner.*row.member, range, Owner().*row.member);
}

const char* headOf(const Part& part) {
    const char* head = nullptr;
    std::visit(
        [&]<class Kind>(const Kind&) {
            forEachField(FieldsOf<Kind>(), [&](const auto& row) { head = head ? head : row.key; });
        },
        part.deed);
    return head;
}

Part blankFor(const Record& record) {
    static const Parts blanks = blankParts();
    QStringList heads;
    for (const Part& blank : blanks) {
        if (record.object().contains(QLatin1String(headOf(blank))))
            return blank;
        heads << headOf(blank);
    }
    record.node().fail(phrase(tr("a part needs one of these keys: %1"), heads.join(", ")));
}

} // namespace

void describe(Record& record, Part& part) {
    if (record.reading())
        part = blankFor(record);
    std::visit(
        [&]<class Kind>(Kind& deed) {
            forEachField(FieldsOf<Kind>(),
                         [&](const auto& row) { describeRow(record, deed, row); });
        },
        part.deed);
    forEachCircumstance([&](const auto& row) { describeRow(record, part, row); });
    if (record.reading() && part.lasts == Duration::Rounds && part.rounds == 0)
        record.fail("lasts", tr("give the number of \"rounds\" instead"));
}

} // namespace parma
