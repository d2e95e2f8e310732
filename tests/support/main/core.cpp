#include "support/suite.h"

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    return parma::test::runSuites(QCoreApplication::arguments());
}
