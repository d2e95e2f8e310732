#include "widgets/keys.h"

#include "model/text.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QUrl>

namespace parma::ui {
namespace {

QString settingFor(const QString& command) {
    return "keys/" + QString(QUrl::toPercentEncoding(command));
}

} // namespace

QKeyCombination englishKey(const QKeyEvent& event) {
    static const QString foreign = QStringLiteral("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБ&É\"'(È_ÇÀ");
    static const QString english = QStringLiteral("QWERTYUIOPASDFGHJKLZXCVBNM,123457890");
    const qsizetype place = event.key() > 0xffff ? -1 : foreign.indexOf(QChar(event.key()));
    return QKeyCombination(
        event.modifiers() & ~Qt::KeypadModifier,
        static_cast<Qt::Key>(place < 0 ? event.key() : english[place].unicode()));
}

bool isTyping(const QKeySequence& key) {
    if (key.isEmpty() || key[0].keyboardModifiers().testAnyFlags(
                             Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    // Those before Insert are Esc, Tab, Backspace and Enter.
    return key[0].key() < Qt::Key_Insert ||
           (key[0].key() >= Qt::Key_Left && key[0].key() <= Qt::Key_Down);
}

bool makesCharacter(const QKeyEvent& event) {
    if (!event.modifiers().testFlags(isMac ? Qt::KeyboardModifiers(Qt::AltModifier)
                                           : Qt::AltModifier | Qt::ControlModifier) ||
        event.text().isEmpty())
        return false;
    // Where it makes none, the text is the key's own letter or digit.
    const QChar made = event.text().front();
    return made.isPrint() && (made.toUpper().unicode() != event.key() || made.unicode() > 'z' ||
                              !made.isLetterOrNumber());
}

QKeySequence onThisSystem(const QKeySequence& usual, bool onMac) {
    return onMac
               ? QKeySequence(usual.toString().replace("Alt+", "Meta+"), QKeySequence::PortableText)
               : usual;
}

QList<QKeySequence> removalKeys() {
    const QKeySequence plain(Qt::Key_Delete);
    const QKeySequence held(Qt::CTRL | Qt::Key_Backspace);
    return isMac ? QList{held, plain} : QList{plain, held};
}

bool isRemovalKey(const QKeyEvent& event) {
    return removalKeys().contains(QKeySequence(englishKey(event)));
}

bool isUndoOrRedo(const QKeyEvent& event) {
    return event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo);
}

QString withKeyNames(QString text, bool onMac) {
    if (onMac)
        for (const auto& [usual, mac] : {std::pair{"Del", "Ctrl+Backspace"},
                                         {"Backspace", "Delete"},
                                         {"Ctrl", "Command"},
                                         {"Alt", "Control"}})
            text.replace(QRegularExpression(phrase(R"(\b%1\b)", QString(usual))), mac);
    return text;
}

std::optional<QKeySequence> reboundKey(const QString& command, const QSettings& settings) {
    const QVariant stored = settings.value(settingFor(command));
    return stored.isValid()
               ? std::optional(QKeySequence(stored.toString(), QKeySequence::PortableText))
               : std::nullopt;
}

void rebindKey(const QString& command, const std::optional<QKeySequence>& key) {
    if (key)
        QSettings().setValue(settingFor(command), key->toString());
    else
        QSettings().remove(settingFor(command));
}

QString withKey(const QString& text, const QString& usual) {
    const QKeySequence here = onThisSystem(QKeySequence(usual, QKeySequence::PortableText));
    const QKeySequence key = reboundKey(here.toString()).value_or(here);
    return key.isEmpty() ? text : phrase("%1 (%2)", text, key.toString(QKeySequence::NativeText));
}

} // namespace parma::ui
