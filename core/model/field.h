#pragma once

#include "model/fields.h"

#include <type_traits>
#include <utility>

/// What a row of the table of fields is. The rows are in field_table.h.
namespace parma {

/// How files treat a field's key.
enum class KeyUse {
    Optional, ///< left out while its value is the empty one
    Always,   ///< always written, and may be left out
    Required,
    SagaOnly, ///< scenarios neither take it nor give it
};

struct FieldTraits {
    int lowest = -limits::number; ///< of a number, of each in a list, or of a text's length
    int highest = limits::number;
    KeyUse key = KeyUse::Optional;
    ShownFor shownFor = ShownFor::Anyone;
};

template <class Owner, class Value>
struct FieldRow {
    constexpr FieldRow(const char* itsKey, Value Owner::*itsMember, const char* itsLabel,
                       const char* itsMeaning, FieldTraits itsTraits = {})
        : key(itsKey), member(itsMember), label(itsLabel), meaning(itsMeaning), traits(itsTraits) {}

    QString name() const { return parma::tr(label); }

    const char* key;
    Value Owner::*member;
    const char* label;   ///< null for bookkeeping, which users are never told of
    const char* meaning; ///< for the manual
    FieldTraits traits;
};

/// Picks the rows of one type: `forEachField(FieldsOf<Sheet>(), use)`.
template <class Owner>
struct FieldsOf {};

namespace rows {

struct Ignore {
    constexpr void operator()(const auto& /*field*/) const {}
};

struct AnyValue {
    template <class Value>
    operator Value() const; // NOLINT(google-explicit-constructor): it stands for any member
};

template <class Owner, class... Values>
constexpr int memberCount() {
    if constexpr (requires { Owner{Values()..., AnyValue()}; })
        return memberCount<Owner, Values..., AnyValue>();
    else
        return sizeof...(Values);
}

/// How many rows are for this member.
template <class Owner, class Value>
constexpr int countFor(Value Owner::*member) {
    int count = 0;
    forEachField(FieldsOf<Owner>(), [&]<class Other>(const FieldRow<Owner, Other>& field) {
        if constexpr (std::is_same_v<Other, Value>)
            count += field.member == member ? 1 : 0;
    });
    return count;
}

template <class Owner>
constexpr int membersWithOneRow() {
    int count = 0;
    forEachField(FieldsOf<Owner>(),
                 [&](const auto& field) { count += countFor(field.member) == 1 ? 1 : 0; });
    return count;
}

} // namespace rows

template <class Owner>
concept Tabled = requires {
    forEachField(FieldsOf<Owner>(), rows::Ignore());
};

/// False if a member has no row, or two.
template <class Owner>
constexpr bool hasRowForEachMember = rows::membersWithOneRow<Owner>() == rows::memberCount<Owner>();

} // namespace parma
