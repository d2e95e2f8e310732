#include "import/csv_flags.h"

#include <QRegularExpression>
#include <QStringList>

namespace parma {

std::optional<bool> yesOrNo(const QString& cell) {
    static const QStringList yes =
        QString("yes y true t x ✓ ✔ ☑ ja j wahr waar sant sand sann oui vrai si sí sì sim vero "
                "verdadero verdadeiro tak prawda ano pravda igen igaz kyllä tosi да истина")
            .split(' ');
    static const QStringList no =
        QString("no n false f none n/a ☐ nein falsch nee onwaar nej nei falsk falskt usann non "
                "faux não nao falso nie fałsz ne nepravda nem hamis ei epätosi нет ложь")
            .split(' ');
    static const QRegularExpression decimals(R"([.,]0*\z)");
    const QString word =
        cell.trimmed().toLower().normalized(QString::NormalizationForm_C).remove(decimals);
    if (word == "1" || yes.contains(word))
        return true;
    if (word == "0" || no.contains(word))
        return false;
    return std::nullopt;
}

} // namespace parma
