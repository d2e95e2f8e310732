#include "editors/field_kinds.h"

#include "model/part.h"
#include "model/refusal.h"
#include "theme/words.h"

#include <QRegularExpression>

namespace parma::ui {

QComboBox* optionalBox(const QString& name, const QString& none, const QStringList& items) {
    return choiceBox(name, QStringList{none} + items);
}

QComboBox* optionalArtBox(const QString& name, const QString& none, Art first, Art last) {
    QComboBox* box = artBox(name, first, first, last);
    box->addItem(none);
    return box;
}

void showArt(QComboBox* box, std::optional<Art> art) {
    const int index = art ? box->findData(static_cast<int>(*art)) : -1;
    box->setCurrentIndex(index < 0 ? box->count() - 1 : index);
}

std::optional<Art> optionalArtIn(const QComboBox* box) {
    return box->currentData().isValid() ? std::optional(artOf(box)) : std::nullopt;
}

QStringList natureNames() {
    QStringList names;
    for (int index = 0; index <= static_cast<int>(Nature::Thing); ++index)
        names << natureName(static_cast<Nature>(index));
    return names;
}

void showNumber(QLineEdit* field, std::optional<int> number) {
    field->setText(number ? signedText(*number) : QString());
}

void showArts(QLineEdit* field, const QList<Art>& arts) {
    QStringList words;
    for (const Art art : arts)
        words << abbreviation(art);
    field->setText(words.join(", "));
}

std::optional<int> numberIn(const QLineEdit* field) {
    const auto number = parseNumber(field->text());
    if (!field->text().trimmed().isEmpty() && (!number || std::abs(*number) > limits::number))
        throw Refusal{phrase(tr("%1: type a whole number up to %2, or leave it empty."),
                             field->accessibleName(), limits::number)};
    return number;
}

QList<Art> artsIn(const QLineEdit* field) {
    static const QRegularExpression separators(R"([\s,;()]+)");
    QList<Art> arts;
    for (const QString& word : field->text().split(separators, Qt::SkipEmptyParts)) {
        const auto art = parseArt(word);
        if (!art)
            throw Refusal{phrase(tr("%1: “%2” is not an Art. Write them as in “Re, Te”."),
                                 field->accessibleName(), word)};
        if (!arts.contains(*art))
            arts << *art;
    }
    return arts;
}

QPushButton* moreButton(const QString& text, QWidget* part) {
    QPushButton* more = button(text, [part] { part->setVisible(part->isHidden()); });
    more->setCheckable(true);
    part->hide();
    return more;
}

} // namespace parma::ui
