#pragma once

#include <QKeySequence>
#include <QOperatingSystemVersion>
#include <QSettings>
#include <optional>

class QKeyEvent;

/// Keys as she has bound them, on whatever layout she has.
namespace parma::ui {

/// The same key on an English keyboard: Russian letters by their place, and AZERTY's top row as
/// digits.
QKeyCombination englishKey(const QKeyEvent& event);

/// Whether pressing it types something, so that it cannot stand for a command.
bool isTyping(const QKeySequence& key);
/// With AltGr, which Windows reports as Ctrl+Alt, or with a Mac's Option.
bool makesCharacter(const QKeyEvent& event);

/// Delete, and Command+Delete for a Mac, whose one delete key is Backspace. That key alone takes
/// back an answer, so it must never remove anyone. The one to show comes first.
QList<QKeySequence> removalKeys();
bool isRemovalKey(const QKeyEvent& event);
/// A field that is empty leaves these to the window, where they mean a step and not its old words.
bool isUndoOrRedo(const QKeyEvent& event);

inline constexpr bool isMac =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
/// Option types characters on a Mac, so there Control takes the place of Alt.
inline constexpr Qt::KeyboardModifier altModifier = isMac ? Qt::MetaModifier : Qt::AltModifier;
QKeySequence onThisSystem(const QKeySequence& usual, bool onMac = isMac);
/// A text that names keys, with the names that are printed on her keyboard.
QString withKeyNames(QString text, bool onMac = isMac);

/// A command is known by its usual key or, with none, by its name.
std::optional<QKeySequence> reboundKey(const QString& command,
                                       const QSettings& settings = QSettings());
void rebindKey(const QString& command, const std::optional<QKeySequence>& key);

/// "Next round (F9)", with the key that now stands for the usual one.
QString withKey(const QString& text, const QString& usual);

} // namespace parma::ui
