#pragma once

#include "measure.h"

#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace parma::bench {

/// Prints a line once the window is painted, and its memory once it has come to rest.
class FirstPaint : public QObject {
public:
    int show(QWidget& window) {
        window.installEventFilter(this);
        window.setFixedSize(1366, 768);
        window.show();
        return QApplication::exec();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Paint)
            return false;
        watched->removeEventFilter(this);
        QTimer::singleShot(0, [] {
            std::puts("painted");
            std::fflush(stdout);
        });
        QTimer::singleShot(400, [] {
            std::printf("%f\n", peakMegabytes());
            QApplication::exit();
        });
        return false;
    }
};

} // namespace parma::bench
