#include "support/samples.h"
#include "support/suite.h"

#include "model/field_table.h"
#include "scenario/words.h"

#include <QTest>

using namespace parma;

namespace {

template <class Value>
QString choicesOf(const Value& value) {
    QStringList words;
    if constexpr (requires { wordsFor(value); })
        for (const char* word : wordsFor(value))
            words << '`' + QString(word) + '`';
    return words.isEmpty() ? QString() : ": " + words.join(", ");
}
template <class Value>
QString choicesOf(const std::optional<Value>& /*value*/) {
    return choicesOf(Value());
}
QString choicesOf(bool /*value*/) {
    return " (a flag)";
}

/// Keys that mean the same share a row.
template <class Owner>
QString keyTable(const QString& heading) {
    const Owner blank;
    QStringList meanings;
    QHash<QString, QStringList> keys;
    forEachField(FieldsOf<Owner>(), [&](const auto& field) {
        if (field.traits.key == KeyUse::SagaOnly)
            return;
        const QString meaning = field.meaning + choicesOf(blank.*field.member) +
                                (field.traits.key == KeyUse::Required ? " (required)" : "");
        if (!keys.contains(meaning))
            meanings << meaning;
        keys[meaning] << '`' + QString(field.key).replace(", ", "`, `") + '`';
    });
    QString table = "| " + heading + " | Value |\n|---|---|\n";
    for (const QString& meaning : std::as_const(meanings))
        table += "| " + keys[meaning].join(", ") + " | " + meaning + " |\n";
    return table;
}

} // namespace

/// With PARMA_REWRITE set, it writes the manual's tables afresh.
class KeyTablesTest : public QObject {
    Q_OBJECT

private slots:
    void theManualListsTheKeysOfTheTableOfFields() {
        const QString path = test::dataPath("../docs/scenarios.md");
        const QString manual = test::contentsOf(path);
        QString current = manual;
        for (const QString& table :
             {keyTable<Sheet>("Keys of a sheet"), keyTable<Status>("Keys of a state"),
              keyTable<Tactics>("Keys of tactics"), keyTable<Weapon>("Keys of a weapon"),
              keyTable<Effect>("Keys of an effect"), keyTable<Spell>("Keys of a spell")}) {
            const QString heading = table.section('\n', 0, 0);
            const qsizetype start = current.indexOf(heading);
            QVERIFY2(start >= 0, qPrintable(heading));
            current.replace(start, current.indexOf("\n\n", start) + 1 - start, table);
        }
        if (qEnvironmentVariableIsSet("PARMA_REWRITE"))
            test::written(path, current.toUtf8());
        else
            QVERIFY2(current == manual, "Run this test with PARMA_REWRITE=1.");
    }
};

PARMA_SUITE(KeyTablesTest)
#include "key_tables_test.moc"
