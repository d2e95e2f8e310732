#pragma once

#include <QPlainTextEdit>
#include <functional>

namespace parma::ui {

/// Plain text of many lines, which takes whatever room it is given. Tab leaves it.
class TextArea : public QPlainTextEdit {
public:
    explicit TextArea(const QString& name, double fontSize = 12);

    /// Takes back any edit that would make the text longer, and calls `refused`.
    void limitTo(int length, const std::function<void()>& refused = {});
};

} // namespace parma::ui
