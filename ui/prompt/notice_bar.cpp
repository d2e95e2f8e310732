#include "prompt/notice_bar.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

namespace parma::ui {

NoticeBar::NoticeBar() : m_label(wrapped(plainLabel())) {
    QPushButton* close = button("×", [this] {
        hide();
        emit dismissed();
    });
    close->setAccessibleName(tr("Close the notice"));
    close->setFixedSize(px(24), px(24));
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    m_label->setMaximumHeight(px(260));
    setLayout(row({Grow{m_label}, column({close, Stretch{}})}));
    layout()->setContentsMargins(px(12), px(8), px(8), px(8));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void NoticeBar::tell(const QString& text, const QColor& colour) {
    // A path has no spaces, and would be cut off in place of wrapping.
    m_label->setText(QString(text).replace('/', QStringLiteral("/\u200b")));
    m_colour = colour;
    setVisible(!text.isEmpty());
    update();
    announce(this, text);
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), 10, blend(theme().panel, m_colour, 0.12), m_colour);
}

} // namespace parma::ui
