// What start-up is compared with. It links nothing but Qt Widgets.
#include "first_paint.h"

#include <QMainWindow>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QMainWindow window;
    return parma::bench::FirstPaint().show(window);
}
