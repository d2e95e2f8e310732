#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace parma;

namespace {

/// Translates just what lupdate has found, under the contexts that it gave, into letters that are
/// not Latin. So a string that a translator would never be shown stays English.
class PseudoTranslator : public QTranslator {
public:
    PseudoTranslator() {
        QXmlStreamReader xml(test::contentsOf(PARMA_MESSAGES));
        QString context;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"source")
                m_known << context + ": " + xml.readElementText();
        }
    }

    QStringList sources() const { return m_known.values(); }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        static const QRegularExpression keys(R"(^(Ctrl|Shift|Alt)\+|^F\d$)");
        QString text = source;
        if (context[0] == 'Q' && !QByteArray(context).startsWith("QObject") &&
            !QByteArray(context).startsWith("QWidget"))
            return {}; // Qt's own
        if (!m_known.contains(context + (": " + text))) {
            missed << context + (": " + text);
            return {};
        }
        if (text.contains(keys))
            return {};
        for (qsizetype index = 0; index < text.size(); ++index)
            if (const char16_t letter = text[index].unicode();
                letter < 128 && text[index].isLetter() && (index == 0 || text[index - 1] != '%'))
                text[index] = QChar(u'а' + (letter | 32) - 'a');
        return text;
    }

    mutable QStringList missed;

private:
    QSet<QString> m_known;
};

QStringList wordsOn(const QWidget& widget) {
    QStringList texts{widget.accessibleName(), widget.accessibleDescription(),
                      widget.toolTip().remove(QRegularExpression("<[^>]*>|&\\w+;"))};
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        texts << label->text();
    if (const auto* pressed = qobject_cast<const QAbstractButton*>(&widget))
        texts << pressed->text();
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget))
        texts << field->placeholderText();
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        for (int item = 0; item < box->count(); ++item)
            texts << box->itemText(item);
    return texts;
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void noSentenceTakesACombatantForAMan() {
        // "He" alone is Herbam.
        const QRegularExpression pronoun(R"(\b(he|He(?= )|[Hh]im|[Hh]is|[Hh]imself)\b)");
        QStringList texts = PseudoTranslator().sources();
        QVERIFY(texts.size() > 1000);
        // The phones' page has a few words of its own.
        const QDir page(test::dataPath("../resources/phone"));
        QVERIFY(!page.isEmpty());
        for (const QString& file : page.entryList(QDir::Files))
            texts << QString::fromUtf8(test::contentsOf(page.filePath(file)))
                         .remove(QRegularExpression(R"((?m)(^|\s)//.*|(?s:/\*.*?\*/))"))
                         .split('\n');
        QCOMPARE(texts.filter(pronoun).join('\n'), QString());
    }

    void noEnglishIsLeftUnderAPseudoTranslation() {
        test::Sandbox::wipe();
        PseudoTranslator translator;
        QCoreApplication::installTranslator(&translator);
        const QTemporaryDir folder;
        test::Driver user(
            test::written(folder.filePath("1.json"), R"({"aegis": 5, "sun_in": 9, "combatants": [
 {"name": "Ж", "kind": "magus", "parma": 2, "shells": [10], "spells": [{"name": "Ф", "arts": "CrIg", "level": 5, "damage": 9}]},
 {"name": "Ю", "kind": "magus", "side": "foe", "inside": true, "parma": 2, "shells": [10, {"level": 10, "built": 1}]},
 {"name": "Я", "kind": "creature", "might": 9}], "steps": [
 {"do": "cast", "by": "Ж", "at": "Ю", "modifier": 60, "spell": {"arts": "CrIg", "level": 5, "damage": 9}, "dice": [0, 3, 9, 2, 3]},
 {"do": "end_round"}, {"do": "roll_initiative"}, {"do": "certamen", "by": "Ж", "against": "Ю", "arts": "CrIg"}]})"));
        // The Arts are Latin, and the same in any language. Qt names the keys.
        const QRegularExpression english(
            R"(\b(?!(?:Cr|In|Mu|Pe|Re)[A-Z][a-z]\b|(?:Alt|Ctrl|Shift)\+)[A-Za-z]{3,})");
        QStringList left;
        QList<QPointer<QAction>> commands;
        const auto look = [&] {
            QStringList texts;
            for (const QWidget* widget : user.visibleWidgets())
                texts << wordsOn(*widget);
            for (const Entry& entry : user.desk().session.history().line().first().entries)
                for (const Line& line : entry.lines)
                    texts << entry.headline << line.text;
            for (const Art art : allArts)
                texts.replaceInStrings(fullName(art), QString());
            left << texts.filter(english);
        };
        for (const QAction* action : user.window().findChildren<QAction*>())
            left << QStringList{action->text()}.filter(english);
        for (QAction* action : user.window().findChildren<QAction*>()) {
            const bool leavesTheWindow =
                action->menu() || action->menuRole() == QAction::QuitRole ||
                action->menuRole() == QAction::AboutRole || action->isCheckable();
            if (leavesTheWindow || !action->isEnabled() || !qobject_cast<QMenu*>(action->parent()))
                continue;
            commands << action;
        }
        for (const QPointer<QAction>& command : std::as_const(commands)) {
            const int steps = user.desk().session.kept().inForce();

            if (!command || command->text() == translator.translate("parma::ui::Commands",
                                                                    "Open the e&xample", {}, -1))
                continue;
            command->trigger();
            user.settle();
            if (QWidget* dialog = QApplication::activeModalWidget()
                                      ? QApplication::activeModalWidget()
                                      : QApplication::activePopupWidget())
                dialog->close();
            else
                look();
            user.desk().referee.cancel();
            while (user.desk().session.kept().inForce() > steps)
                user.desk().session.undo();
            while (user.desk().session.kept().inForce() < steps)
                user.desk().session.redo();
        }
        QCoreApplication::removeTranslator(&translator);
        left.removeDuplicates();
        translator.missed.removeDuplicates();
        QVERIFY(commands.size() > 40);
        QVERIFY2(translator.missed.isEmpty(), qPrintable(translator.missed.join('\n')));
        QVERIFY2(left.isEmpty(), qPrintable(left.join('\n')));
    }
};

PARMA_SUITE(TranslationTest)
#include "translation_test.moc"
