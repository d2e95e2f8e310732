#include "model/art.h"

#include "model/text.h"

namespace parma {
namespace {

// Latin in every language, so not translated.
constexpr std::array artNames{"Creo",   "Intellego", "Muto",   "Perdo",  "Rego",
                              "Animal", "Aquam",     "Auram",  "Corpus", "Herbam",
                              "Ignem",  "Imaginem",  "Mentem", "Terram", "Vim"};

QLatin1String latinName(Art art) {
    return QLatin1String(artNames[static_cast<size_t>(art)]);
}

} // namespace

QString fullName(Art art) {
    return latinName(art);
}

QStringList realmNames() {
    return {tr("Magic"), tr("Faerie"), tr("Infernal"), tr("Divine")};
}

QString abbreviation(Art art) {
    return latinName(art).first(2);
}

QString abbreviation(const Arts& arts) {
    return (arts.technique ? abbreviation(*arts.technique) : QString()) + abbreviation(arts.form);
}

std::optional<Art> parseArt(QStringView text) {
    for (const Art art : allArts) {
        const QLatin1String name = text.size() == 2 ? latinName(art).first(2) : latinName(art);
        if (text.compare(name, Qt::CaseInsensitive) == 0)
            return art;
    }
    return std::nullopt;
}

std::optional<Arts> parseArts(const QString& text) {
    QStringList words = text.simplified().split(' ');
    if (words.size() == 1 && words[0].size() == 4)
        words = QStringList{words[0].left(2), words[0].mid(2)};
    const auto form = parseArt(words.last());
    if (!form || isTechnique(*form) || words.size() > 2)
        return std::nullopt;
    if (words.size() == 1)
        return Arts{std::nullopt, *form};
    const auto technique = parseArt(words[0]);
    if (!technique || !isTechnique(*technique))
        return std::nullopt;
    return Arts{technique, *form};
}

} // namespace parma
