#include "model/fields.h"

#include "model/field_table.h"

namespace parma {
namespace {

template <class Wanted>
QList<PlainField<Wanted>> plainFields() {
    QList<PlainField<Wanted>> fields;
    forEachField(FieldsOf<Sheet>(), [&]<class Value>(const FieldRow<Sheet, Value>& field) {
        if constexpr (std::is_same_v<Value, Wanted>)
            fields << PlainField<Wanted>{field.key,           field.member,
                                         field.label,         field.traits.shownFor,
                                         field.traits.lowest, field.traits.highest};
    });
    return fields;
}

} // namespace

const QList<Score>& sheetScores() {
    static const QList<Score> scores = plainFields<int>();
    return scores;
}

const QList<Flag>& sheetFlags() {
    static const QList<Flag> flags = plainFields<bool>();
    return flags;
}

} // namespace parma
