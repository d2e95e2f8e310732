#include "help/help.h"

#include "scenario/built_in.h"
#include "scenario/text_file.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QPlainTextEdit>

namespace parma::ui {

Form* aboutPage() {
    auto* licence = new QPlainTextEdit(readTextFile(":/LICENSE"));
    licence->setAccessibleName(tr("The GNU General Public License"));
    licence->setReadOnly(true);
    licence->setTabChangesFocus(true);
    licence->setFont(bodyFont(12));
    QList<Piece> pieces;
    for (const QString& text :
         {tr("A combat tracker for Ars Magica with layered magic resistance. It is unofficial, and "
             "uses the network only while you share with players."),
          tr("The house rules are David Chart’s revised magic resistance and the Malinbois saga’s "
             "magic rules of 1996."),
          phrase(tr("Spell and creature figures: %1"), spellFiguresNotice()),
          phrase(tr("Built with Qt %1 (LGPL-3.0; Qt Charts, GPL-3.0), SQLite (public domain), "
                    "cpp-httplib and libxml2 (MIT), libstemmer (BSD), libcsv and libqrencode "
                    "(LGPL-2.1). Parma is "
                    "free software "
                    "under the GPL-3.0, with no warranty."),
                 QString(qVersion()))})
        pieces << wrapped(plainLabel(text));
    auto* page = new Form;
    page->layOutPage(phrase(tr("Parma %1"), QString(PARMA_VERSION)),
                     column(pieces << Grow{licence}, 10));
    return page;
}

} // namespace parma::ui
