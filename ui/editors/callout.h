#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace parma::ui {

/// A refusal or a preview that stands beside its cause, with a button for going on from it.
class Callout : public QWidget {
public:
    enum class Kind { Preview, Refusal };

    Callout();

    /// With no `offer` there is no button.
    void tell(Kind kind, const QString& text, const QString& offer = {},
              std::function<void()> act = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind m_kind = Kind::Preview;
    QLabel* m_text;
    QPushButton* m_offer;
    std::function<void()> m_act;
};

} // namespace parma::ui
