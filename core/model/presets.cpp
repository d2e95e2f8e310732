#include "model/presets.h"

#include "model/text.h"

namespace parma {

QList<Preset> presets() {
    const Settings fifth{
        .edition = Edition::Fifth, .wounds = WoundRule::BySize, .certamen = CertamenRule::Fifth};
    Settings book = fifth;
    book.resistance = ResistanceRule::Book;
    book.zeroChoice = false;
    return {{tr("Fifth edition with shells"),
             tr("The rules of today’s books, with wounds by Size, and magic resistance as shells."),
             fifth},
            {tr("Fourth edition with shells"),
             tr("The edition that the shells were written for. Harm is counted in Body levels, and "
                "spells penetrate far more easily."),
             Settings{}},
            {tr("Fifth edition by the book"),
             tr("No house rules: magic resistance is one figure, and a zero goes straight to the "
                "botch dice."),
             book}};
}

} // namespace parma
