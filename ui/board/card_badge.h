#pragma once

#include <QWidget>

namespace parma::ui {

/// "Acting" or "Target", as a tab astride a card's top edge, where it hides nothing.
class CardBadge : public QWidget {
public:
    explicit CardBadge(QWidget& card);

    /// With no text it hides.
    void say(const QString& text, const QColor& colour);
    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget& m_card;
    QString m_text;
    QColor m_colour;
};

} // namespace parma::ui
