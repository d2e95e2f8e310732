#include "help/help.h"

#include "scenario/text_file.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTimer>
#include <QUrl>

namespace parma::ui {
namespace {

/// As links to a heading spell it.
QString slugOf(const QString& heading) {
    static const QRegularExpression dropped("[^a-z0-9 -]");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

/// Shows the Markdown that is built in, and follows no link that leads anywhere else.
class ManualView : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::ManualView)

public:
    ManualView() {
        setAccessibleName(tr("Manual"));
        setOpenLinks(false);
        setFont(bodyFont(14));
        document()->setDocumentMargin(px(14));
        connect(this, &QTextBrowser::anchorClicked, this,
                [this](const QUrl& link) { open(link.path(), link.fragment()); });
    }

    void open(const QString& page, const QString& slug = {}) {
        if (!page.isEmpty() && QFile::exists(":/docs/" + page)) {
            setMarkdown(readTextFile(":/docs/" + page));
            restyle();
        }
        // Later, since the text has no height until the page has its width.
        QTimer::singleShot(0, this, [this, slug] { scrollTo(slug); });
    }

protected:
    QVariant loadResource(int /*type*/, const QUrl& name) override {
        const qreal ratio = devicePixelRatioF();
        QImage image = QImage(":/docs/" + name.path())
                           .scaledToWidth(qRound(680 * ratio), Qt::SmoothTransformation);
        image.setDevicePixelRatio(ratio);
        return image;
    }

private:
    void restyle() {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            if (QTextTable* table = cursor.currentTable()) {
                QTextTableFormat format = table->format();
                format.setCellPadding(px(4));
                format.setTopMargin(px(6));
                format.setBottomMargin(px(8));
                format.setBorderCollapse(true);
                format.setBorderBrush(theme().border);
                table->setFormat(format);
            }
            const bool isHeading = block.blockFormat().headingLevel() > 0;
            QTextBlockFormat spacing;
            spacing.setTopMargin(px(isHeading ? 18 : 5));
            spacing.setBottomMargin(px(5));
            if (!cursor.currentTable() && !block.blockFormat().nonBreakableLines())
                cursor.mergeBlockFormat(spacing);
            if (!isHeading)
                continue;
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            QTextCharFormat heading;
            heading.setFont(headingFont(block.blockFormat().headingLevel() == 1 ? 30 : 23));
            heading.setForeground(theme().gold);
            cursor.setCharFormat(heading);
        }
    }

    void scrollTo(const QString& slug) {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && slugOf(block.text()) == slug) {
                setTextCursor(QTextCursor(block));
                verticalScrollBar()->setValue(
                    qRound(document()->documentLayout()->blockBoundingRect(block).top()) - px(6));
            }
        }
    }
};

} // namespace

QString ruleHeading(Topic topic) {
    static constexpr std::array headings{"",
                                         "The resistance roll",
                                         "A spell meets a shell",
                                         "Parma Magica",
                                         "Sunrise and sunset",
                                         "Rego Vim",
                                         "Aegis of the Hearth",
                                         "Perdo Vim breakers",
                                         "Creo Vim envelopes",
                                         "Casting",
                                         "Body and Fatigue",
                                         "A zero on the casting die",
                                         "Certamen",
                                         "Vis",
                                         "Turns and effects",
                                         "Wounds by Size",
                                         "Recovery",
                                         "Weapons",
                                         "Groups and guards",
                                         "Mastery and more casting",
                                         "What a spell does",
                                         "Fast casting, Confidence and Warping",
                                         "Resistance by the book"};
    return headings[static_cast<size_t>(topic)];
}

Form* manualPage(Topic topic) {
    auto* view = new ManualView;
    QList<Piece> chapters;
    for (const auto& [name, file] : {std::pair{tr("First fight"), "guide.md"},
                                     {tr("Playing"), "playing.md"},
                                     {tr("Setting up"), "setup.md"},
                                     {tr("Rules"), "rules.md"},
                                     {tr("Glossary"), "glossary.md"},
                                     {tr("All pages"), "guide.md#all-the-pages"}})
        chapters << button(name,
                           [view, link = QUrl(file)] { view->open(link.path(), link.fragment()); });
    auto* page = new Form;
    page->layOutPage(tr("Manual"), column({view}), {}, chapters);
    page->startAt(view);
    view->open(topic == Topic::None ? "guide.md" : "rules.md", slugOf(ruleHeading(topic)));
    return page;
}

} // namespace parma::ui
