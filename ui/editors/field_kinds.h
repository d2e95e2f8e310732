#pragma once

#include "widgets/controls.h"

#include <QList>

#include <optional>

/// Controls that several editors share: those that may be left empty, and lists of Arts.
namespace parma::ui {

/// A choice whose first item, `none`, stands for no value. The others follow an enum.
QComboBox* optionalBox(const QString& name, const QString& none, const QStringList& items);

template <class Enum>
void showOptional(QComboBox* box, std::optional<Enum> value) {
    box->setCurrentIndex(value ? static_cast<int>(*value) + 1 : 0);
}

template <class Enum>
std::optional<Enum> optionalIn(const QComboBox* box) {
    return box->currentIndex() > 0 ? std::optional(static_cast<Enum>(box->currentIndex() - 1))
                                   : std::nullopt;
}

/// Like artBox(), with `none` after the Arts.
QComboBox* optionalArtBox(const QString& name, const QString& none, Art first, Art last);
void showArt(QComboBox* box, std::optional<Art> art);
std::optional<Art> optionalArtIn(const QComboBox* box);

QStringList natureNames();

void showNumber(QLineEdit* field, std::optional<int> number);
void showArts(QLineEdit* field, const QList<Art>& arts);

/// These throw a Refusal that names the field if it cannot be read.
std::optional<int> numberIn(const QLineEdit* field);
QList<Art> artsIn(const QLineEdit* field);

/// A button that shows `part` and hides it again. It starts hidden.
QPushButton* moreButton(const QString& text, QWidget* part);

} // namespace parma::ui
