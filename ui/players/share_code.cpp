#include "players/share_code.h"

#include <QCoreApplication>
#include <QImage>
#include <QPainter>
#include <QWidget>
#include <algorithm>
#include <memory>
#include <qrencode.h>

namespace parma::ui {
namespace {

/// A pixel for each module. It is black on white in any theme, with the margin that scanners need.
QImage qrModules(const QString& text) {
    constexpr int quietZone = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_M), QRcode_free);
    QImage image(QSize(1, 1) * (code->width + 2 * quietZone), QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int y = 0; y < code->width; ++y)
        for (int x = 0; x < code->width; ++x)
            if (code->data[y * code->width + x] & 1)
                image.setPixelColor(x + quietZone, y + quietZone, Qt::black);
    return image;
}

class QrView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::QrView)
public:
    explicit QrView(const QString& text) : m_modules(qrModules(text)) {
        setAccessibleName(tr("QR code of the link"));
        setMinimumSize(m_modules.size() * 4);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        // Each module takes a whole number of the screen's own pixels, so that none is blurred.
        const qreal ratio = devicePixelRatioF();
        const int room = static_cast<int>(std::min(width(), height()) * ratio);
        const int side = room - room % m_modules.width();
        QImage image = m_modules.scaled(side, side);
        image.setDevicePixelRatio(ratio);
        const QSize spare = size() - image.deviceIndependentSize().toSize();
        QPainter(this).drawImage(spare.width() / 2, spare.height() / 2, image);
    }

private:
    QImage m_modules;
};

} // namespace

QWidget* qrCode(const QString& text) {
    return new QrView(text);
}

} // namespace parma::ui
