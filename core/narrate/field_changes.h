#pragma once

#include "model/saga.h"

#include <functional>

namespace parma {

/// One field, or one item of a list, that differs between two versions of something.
struct FieldChange {
    QString where; ///< "Hugh · Axe · Attack"
    QString what;  ///< "12, in place of 6"
    bool removal = false;

    QString sentence() const;
};

/// Collects all that differs, by the table of fields. `where` leads each place, and may be empty.
class FieldChanges {
public:
    using Namer = std::function<QString(CombatantId)>;
    explicit FieldChanges(Namer nameOf = {}) : m_nameOf(std::move(nameOf)) {}

    void add(const QString& where, const Sheet& was, const Sheet& now);
    void add(const QString& where, const Status& was, const Status& now);
    void add(const QString& where, const Covenant& was, const Covenant& now);
    void add(const QString& where, const Library& was, const Library& now);
    void add(const Settings& was, const Settings& now);

    const QList<FieldChange>& list() const { return m_changes; }
    QStringList sentences() const;

private:
    Namer m_nameOf;
    QList<FieldChange> m_changes;
};

} // namespace parma
