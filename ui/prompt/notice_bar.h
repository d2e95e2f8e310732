#pragma once

#include <QWidget>

class QLabel;

namespace parma::ui {

/// A refusal or a word of advice. It stays until it is closed or the fight moves on.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

    /// With no text it goes away.
    void tell(const QString& text, const QColor& colour);

    /// Hides what was said in this colour.
    void withdraw(const QColor& colour) {
        if (colour == m_colour)
            hide();
    }

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QColor m_colour;
};

} // namespace parma::ui
