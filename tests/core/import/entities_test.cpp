#include "import/entities.h"
#include "import/stat_lines.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

class EntitiesTest : public QObject {
    Q_OBJECT

private slots:
    void namesAndNumbersAreRead() {
        QCOMPARE(withEntitiesRead("&THORN;&oacute;r &amp; &#198;sa &#x1F409;&hellip;"),
                 "Þór & Æsa 🐉…");
        QCOMPARE(withEntitiesRead("&amp;lt;"), "&lt;");
    }

    void allElseStaysAsTyped() {
        const QString typed = " <b>R&D</b> & &unheard; 2 > 1\n\t<!-- é --> </pre> ";
        QCOMPARE(withEntitiesRead(typed + "&amp;"), typed + "&");
    }

    void aStatBlockHasThemToo() {
        QCOMPARE(plainLines({"Soak:&nbsp;&minus;2 (Ren&eacute;&apos;s)"}).first().text,
                 "Soak: -2 (René's)");
    }
};

PARMA_SUITE(EntitiesTest)
#include "entities_test.moc"
